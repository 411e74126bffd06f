bodies:
  train_one_epoch: |
    errors = 1
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for wj, xj in zip(w, x):
                wj += ALPHA * y * xj
            b += ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:37: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    expected  ([3.2, -4.7], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.0, -5.0], 0.6, 2)
    line 37   wj += ALPHA * y * xj
  This changes only the loop's variable wj, so the list is never updated. Change the list by index, or build a new list.
