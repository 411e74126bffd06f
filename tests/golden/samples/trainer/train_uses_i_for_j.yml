edits:
- ['X[i][j]', 'X[j][i]']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:37: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    expected  ([3.2, -4.7], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.2, -5.1], 0.6, 1)
  With `X[i][j]` in place of `X[j][i]`, it is right on the 32 calls tried:
    delete  37 |                 w[j] += ALPHA * Y[i] * X[j][i]
    write      |                 w[j] += ALPHA * Y[i] * X[i][j]
found_by: wrong operator or number
