bodies:
  train_one_epoch: |
    errors = 1
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for wj, xj in zip(w, x):
                wj += ALPHA * y * xj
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
    yours     ([3.0, -5.0], 0.6, 2)
    line 37   wj += ALPHA * y * xj
  The update of the weights is missing: they are never updated. The rule adds ALPHA * y * x[j] to each w[j].
  It counts 1 here, and there is no mistake. It must be 1 for each mistake.
  Line 37 changes only the loop's variable wj, so the list is never updated.
found_by: exercise_s_rule, changes_only_the_loop_s_variable
