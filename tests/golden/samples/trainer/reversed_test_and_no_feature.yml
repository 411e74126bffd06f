bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) == y:
            for j in range(len(w)):
                w[j] += ALPHA * y
            b += ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([2.8, -5.2], 0.3, 4)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0, w = [2.9, -5.1], b = 0.4, errors = 1
              [2 more rows]
              line 34, pass 4: x = (1.5, 6.5), y = -1.0, predict gives -1.0, w = [2.8, -5.2], b = 0.3, errors = 4
  The test is reversed: it updates on the correct points, and not on the mistakes.
found_by: exercise_s_rule
