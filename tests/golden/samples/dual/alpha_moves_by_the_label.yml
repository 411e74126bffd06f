exercise: dual
bodies:
  train_dual: |
    alpha, b = [0] * len(Y), 0
    for epoch in range(1, max_epochs + 1):
        clean = True
        for i, y in enumerate(Y):
            if y * dual_score(alpha, b, Y, gram[i]) <= 0:
                alpha[i] += y
                b, clean = b + y, False
        if clean:
            break
    return alpha, b, epoch
todo: 6
score: 6
message: |
  TODO 6, dual.py: train_dual gives the wrong result
    call      train_dual([[29]], [-1], 1)
    expected  ([1], -1.0, 1)   that is (alpha, b, epochs)
    yours     ([-1], -1, 1)
    trace     line 62: alpha = [0], b = 0
              line 63, pass 1: epoch = 1, clean = False, dual_score gives 0.0, alpha = [-1], b = -1
  A mistake must add exactly 1 to alpha[i], whatever the label.
found_by: exercise_s_rule
