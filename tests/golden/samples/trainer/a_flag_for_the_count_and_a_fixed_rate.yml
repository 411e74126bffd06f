bodies:
  train_one_epoch: |
    errors = False
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += 0.01 * y * x[j]
            b += 0.01 * y
            errors = True
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.015, -4.935], 0.51, True)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0
              [2 more rows]
              line 34, pass 4: x = (1.5, 6.5), predict gives -1.0, w = [3.015, -4.935], b = 0.51, errors = True
  The update of w and of b is 0.1 times what it should be. The rule adds ALPHA * y * x[j] to each w[j], and ALPHA * y to b.
  The count never passes 1. It must be 1 for each mistake.
found_by: exercise_s_rule
