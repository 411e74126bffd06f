bodies:
  train_one_epoch: |
    mistakes = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(N_FEATURES):
                w[j] += ALPHA * y * x[j]
            b += y
        mistakes += 1
    return w, mistakes, b
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([3.0, -5.0], 4, 0.5)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0, mistakes = 1
              [2 more rows]
              line 34, pass 4: x = (1.5, 6.5), y = -1.0, predict gives -1.0, mistakes = 4
  It returns b third. The order is w, b, mistakes.
found_by: exercise_s_rule
