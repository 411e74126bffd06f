exercise: dual
bodies:
  recover_weights: |
    w = [0] * len(X)
    for i in range(len(X)):
        for j in range(len(X[0])):
            w[j] = alpha[i] * Y[i] * X[i][j]
    return w
todo: 7
score: 6
message: |
  TODO 7, dual.py:74: recover_weights gives the wrong result
    call      recover_weights([1, 2], [(3, 0), (1, 1)], [1, -1])
    expected  [1, -2]
    yours     [-2, -2]
    line 74   w[j] = alpha[i] * Y[i] * X[i][j]
  Each pass replaces w[j], so only the last pass counts.
