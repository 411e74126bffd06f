bodies:
  train_one_epoch: |
    wrong = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for b in range(N_FEATURES):
                w[b] += ALPHA * y * x[b]
            b += ALPHA * y
            wrong += 1
    return w, b, wrong
todo: 4
score: 6
found_by: exercise_s_rule, loop overwrites a name
message: |
  TODO 4, perceptron.py:36: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.15, -4.35], 1.1, 1)
  With another name for the variable of the loop that overwrites b, it is right on the 32 calls tried:
    delete  36 |             for b in range(N_FEATURES):
    delete  37 |                 w[b] += ALPHA * y * x[b]
    write      |             for b2 in range(N_FEATURES):
    write      |                 w[b2] += ALPHA * y * x[b2]
