bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * x[j]
            b += ALPHA * y
            return w, b, 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (-1.0, -1.0, -1.0, 1.0)   (the first mistake is at point 3)
    expected  ([2.5, -4.8], 0.4, 1)   that is (w, b, mistakes)
    yours     ([3.5, -5.2], 0.4, 1)
  The update of the weights leaves out the label, so it ignores which way the mistake went. Multiply the step by y.
  It stops at the first mistake, as with a break or return inside the loop.
