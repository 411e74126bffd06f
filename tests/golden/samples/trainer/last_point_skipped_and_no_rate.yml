bodies:
  train_one_epoch: |
    errors = 0
    for i in range(len(X) - 1):
        x, y = X[i], Y[i]
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += y * x[j]
            b += ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (-1.0, -1.0, 1.0, -1.0)   (the first mistake is at point 4)
    expected  ([3.3, -4.3], 0.4, 1)   that is (w, b, mistakes)
    yours     ([3.0, -5.0], 0.5, 0)
    trace     line 33: errors = 0
              line 34, pass 1: i = 0, x = (2.0, 3.0), y = -1.0, predict gives -1.0
              line 34, pass 2: i = 1, x = (-1.0, 4.0), predict gives -1.0
              line 34, pass 3: i = 2, x = (5.0, -2.0), y = 1.0, predict gives 1.0
  The last point is skipped: a mistake at point 4 changes nothing.
found_by: exercise_s_rule
