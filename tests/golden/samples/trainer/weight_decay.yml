bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] = 0.9 * w[j] + ALPHA * y * x[j]
            b += ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:37: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([2.85, -3.85], 0.6, 1)
  The update of the weights is wrong: for x = (1.5, 6.5) it adds [-0.15, 1.15]. The rule adds ALPHA * y * x[j] to each w[j].
  With `w[j]` in place of `0.9 * w[j]`, it is right on the 32 calls tried:
    delete  37 |                 w[j] = 0.9 * w[j] + ALPHA * y * x[j]
    write      |                 w[j] = w[j] + ALPHA * y * x[j]
found_by: exercise_s_rule, wrong operator or number
