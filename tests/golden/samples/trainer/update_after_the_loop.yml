bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            errors += 1
    w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
    b += ALPHA * y
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([2.85, -5.65], 0.4, 0)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0
              line 34, pass 2: x = (-1.0, 4.0), predict gives -1.0
              line 34, pass 3: x = (5.0, -2.0), y = 1.0, predict gives 1.0
              line 34, pass 4: x = (1.5, 6.5), y = -1.0, predict gives -1.0
              line 37: w = [2.85, -5.65], b = 0.4
  It updates the weights although every point here is already right.
