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
  TODO 7, dual.py: recover_weights gives the wrong result
    call      recover_weights([1, 2], [(3, 0), (1, 1)], [1, -1])
    expected  [1, -2]
    yours     [-2, -2]
    trace     line 71: w = [0, 0]
              line 72, pass 1: i = 0, w = [3, 0]
              line 72, pass 2: i = 1, w = [-2, -2]
  result[0] should be 1, not -2.
