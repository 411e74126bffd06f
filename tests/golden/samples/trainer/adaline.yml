bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        error = y - dot(w, b, x)
        for j in range(len(w)):
            w[j] += ALPHA * error * x[j]
        b += ALPHA * error
        errors += error ** 2
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([-7.5705, -14.7855], -1.707, 1312.7559)
  Right points move the weights too, by an amount that depends on the score. Update only where predict differs from the label.
