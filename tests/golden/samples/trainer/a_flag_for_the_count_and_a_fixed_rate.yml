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
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.015, -4.935], 0.51, True)
  The update of w and of b is 0.1 times what it should be, as with another learning rate, or ALPHA applied twice.
  The count never passes 1, like a flag. Add 1 for each mistake, with += 1.
