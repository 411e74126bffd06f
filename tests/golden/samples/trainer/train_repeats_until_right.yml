edits:
- - "    for i in range(N_POINTS):\n        if"
  - "    for i in [*range(N_POINTS)] * MAX_EPOCHS:\n        if"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:34: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([0.45, 0.15], -1.4, 113)
  It counts 113 mistakes among four points. An epoch visits each point once.
  With `[*range(N_POINTS)]` in place of `[*range(N_POINTS)] * MAX_EPOCHS`, it is right on the 32 calls tried:
    delete  34 |     for i in [*range(N_POINTS)] * MAX_EPOCHS:
    write      |     for i in [*range(N_POINTS)]:
found_by: exercise_s_rule, wrong operator or number
