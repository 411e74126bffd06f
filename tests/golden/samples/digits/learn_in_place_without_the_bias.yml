exercise: digits
bodies:
  learn: |
    w, b = model
    if y * score(model, x) <= 0:
        for j in range(len(w)):
            w[j] += y * x[j]
    return w, b
todo: 2
score: 6
message: |
  TODO 2, digits.py: learn gives the wrong result
    call      learn(([1, 2], 5), (3, 4), -1)
    expected  ([-2, -2], 4)   that is (w, b)
    yours     ([-2, -2], 5)
    trace     lines 39-40: w = [1, 2], b = 5, score gives 16
              line 41, pass 1: j = 0, w = [-2, 2]
              line 41, pass 2: j = 1, w = [-2, -2]
  The update of the bias is missing: b is never updated. The rule adds y to b.
found_by: exercise_s_rule
