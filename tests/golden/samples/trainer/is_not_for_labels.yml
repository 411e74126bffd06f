bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) is not y:
            for j in range(len(w)):
                w[j] += ALPHA * y * x[j]
            b += ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:35: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([3.25, -6.55], 0.3, 4)
  It updates the weights although every point here is already right.
  With `predict(w, b, x) != y` in place of `predict(w, b, x) is not y`, it is right on the 32 calls tried:
    delete  35 |         if predict(w, b, x) is not y:
    write      |         if predict(w, b, x) != y:
found_by: exercise_s_rule, wrong operator or number
