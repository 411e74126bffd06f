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
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([2.8, -5.2], 0.3, 4)
  The test is reversed: it updates on the correct points, and not on the mistakes. Use !=.
