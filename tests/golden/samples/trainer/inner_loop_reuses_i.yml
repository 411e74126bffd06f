edits:
- - "for j in range(N_FEATURES):\n                w[j] += ALPHA * Y[i] * X[i][j]"
  - "for i in range(N_FEATURES):\n                w[i] += ALPHA * Y[i] * X[i][i]"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:36: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([2.8, -5.4], 0.4, 1)
    line 36   for i in range(N_FEATURES):
  The update of the weights is wrong: for x = (1.5, 6.5) it adds [-0.2, -0.4]. The rule adds ALPHA * y * x[j] to each w[j].
  The update of the bias ignores the label, so it goes the same way whichever way the mistake went. The rule adds ALPHA * y to b.
  The loop at line 36 reuses the name i, so it overwrites the i = 3 from before it.
