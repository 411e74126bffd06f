bodies:
  train_one_epoch: |
    wrong = 0
    for x in X:
        for y in Y:
            if predict(w, b, x) != y:
                w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
                b += ALPHA * y
                wrong += 1
    return w, b, wrong
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:34: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([1.75, -3.05], 0.5, 6)
    line 34   for x in X:
  It updates the weights although every point here is already right.
  The loop over Y is nested in the loop over X, so each item of X meets every item of Y. zip(X, Y) pairs them one to one.
  With the one loop `for x, y in zip(X, Y):` in place of the nested loops at lines 34 and 35, train_one_epoch passes every check.
