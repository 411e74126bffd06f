bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        error = y - predict(w, b, x)
        for j in range(len(w)):
            w[j] += ALPHA * error * x[j]
        b += ALPHA * error
        errors += abs(error)
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.3, -3.7], 0.7, 2.0)
  The update of w and of b is twice as large as it should be. The rule adds ALPHA * y * x[j] to each w[j], and ALPHA * y to b.
  Each mistake is counted twice. It must be 1 for each mistake.
found_by: exercise_s_rule
