exercise: dual
bodies:
  train_dual: |
    alpha, b, epochs, mistakes = [0] * len(Y), 0, 0, 0
    while epochs <= max_epochs:
        epochs += 1
        for i in range(len(Y)):
            if Y[i] * dual_score(alpha, b, Y, gram[i]) <= 0:
                alpha[i] += Y[i]
                b += Y[i]
                mistakes += 1
        if mistakes == 0:
            break
    return alpha, b, epochs
todo: 6
score: 6
message: |
  TODO 6, dual.py: train_dual gives the wrong result
    call      train_dual([[29]], [-1], 1)
    expected  ([1], -1.0, 1)   that is (alpha, b, epochs)
    yours     ([-2], -2, 2)
    trace     line 62: alpha = [0], b = 0, epochs = 0, mistakes = 0
              line 63, pass 1: epochs = 1, dual_score gives 0.0, alpha = [-1], b = -1, mistakes = 1
              line 63, pass 2: epochs = 2, dual_score gives 28.0, alpha = [-2], b = -2, mistakes = 2
  A mistake must add exactly 1 to alpha[i], whatever the label.
found_by: exercise_s_rule
