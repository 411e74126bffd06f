bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            errors += 1
    w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
    b += ALPHA * y
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:37: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([2.85, -5.65], 0.4, 0)
  It updates the weights although every point here is already right.
  With lines 37 to 38 indented more, so inside the if at line 35, it is right on the 32 calls tried:
    delete  37 |     w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
    delete  38 |     b += ALPHA * y
    write      |             w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
    write      |             b += ALPHA * y
found_by: exercise_s_rule, not indented
