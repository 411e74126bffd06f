bodies:
  train_one_epoch: |
    wrong = [(x, y) for x, y in zip(X, Y) if predict(w, b, x) != y]
    for x, y in wrong:
        w = [wj + ALPHA * y * xj / len(X) for wj, xj in zip(w, x)]
        b += ALPHA * y / len(X)
    return w, b, len(wrong)
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.0375, -4.8375], 0.525, 1)
    trace     line 33: predict gives -1.0, wrong = [((1.5, 6.5), 1.0)]
              line 34, pass 1: x = (1.5, 6.5), y = 1.0, w = [3.0375, -4.8375], b = 0.525
  The update of w and of b is 0.25 times what it should be. The rule adds ALPHA * y * x[j] to each w[j], and ALPHA * y to b.
found_by: exercise_s_rule
