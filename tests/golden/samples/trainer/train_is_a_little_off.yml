edits:
- ['b += ALPHA * Y[i]', 'b += 3 * ALPHA * Y[i]']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:38: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.15, -4.35], 0.8, 1)
  The update of the bias is 3 times what it should be. The rule adds ALPHA * y to b.
  With `ALPHA` in place of `3 * ALPHA`, it is right on the 32 calls tried:
    delete  38 |             b += 3 * ALPHA * Y[i]
    write      |             b += ALPHA * Y[i]
found_by: exercise_s_rule, wrong operator or number
