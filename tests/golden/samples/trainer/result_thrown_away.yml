bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * y * x[j]
            b + ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:38: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.15, -4.35], 0.5, 1)
  The update of the bias is missing: b is never updated. The rule adds ALPHA * y to b.
  Line 38 computes a value and throws it away: it is not assigned, or returned.
  With `b = b + ALPHA * y` in place of `b + ALPHA * y`, it is right on the 32 calls tried:
    delete  38 |             b + ALPHA * y
    write      |             b = b + ALPHA * y
found_by: exercise_s_rule, value_thrown_away, value thrown away
