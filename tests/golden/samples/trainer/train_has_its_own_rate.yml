edits:
- - "    wrong = 0\n"
  - "    ALPHA = 0.5\n    wrong = 0\n"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:33: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.75, -1.75], 1.0, 1)
  The update of w and of b is 5 times what it should be. The rule adds ALPHA * y * x[j] to each w[j], and ALPHA * y to b.
  With line 33 deleted, it is right on the 32 calls tried:
    delete  33 |     ALPHA = 0.5
found_by: exercise_s_rule, extra statement
