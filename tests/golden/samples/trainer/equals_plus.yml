bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * y * x[j]
            b += ALPHA * y
            errors =+ 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:39: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, -1.0, 1.0)   (the first mistake is at point 1)
    expected  ([2.7, -4.5], 0.5, 2)   that is (w, b, mistakes)
    yours     ([2.7, -4.5], 0.5, 1)
  The count never passes 1. It must be 1 for each mistake.
  With `errors += 1` in place of `errors =+ 1`, it is right on the 32 calls tried:
    delete  39 |             errors =+ 1
    write      |             errors += 1
found_by: exercise_s_rule, wrong operator or number
