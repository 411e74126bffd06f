exercise: digits
bodies:
  classify: |
    best, choice = 0, 0
    for k, model in enumerate(models):
        if score(model, x) > best:
            best, choice = score(model, x), k
    return choice
todo: 6
score: 6
message: |
  TODO 6, digits.py: classify gives the wrong result
    call      classify([([-3], 0), ([-1], 0), ([-2], 0)], (5,))
    expected  1
    yours     0
    trace     line 79: best = 0, choice = 0
              line 80, pass 1: k = 0, model = ([-3], 0), score gives -15
              line 80, pass 2: k = 1, model = ([-1], 0), score gives -5
              line 80, pass 3: k = 2, model = ([-2], 0), score gives -10
  It fails when every score is negative, as when the best score starts at 0.
found_by: known_mistake
