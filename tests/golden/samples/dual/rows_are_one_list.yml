exercise: dual
bodies:
  gram_matrix: |
    g = [[0] * len(X)] * len(X)
    for i in range(len(X)):
        for j in range(len(X)):
            g[i][j] = kernel(X[i], X[j])
    return g
todo: 4
score: 6
message: |
  TODO 4, dual.py: gram_matrix gives the wrong result
    call      gram_matrix([(1,), (2,)], linear_kernel)
    expected  [[1, 2], [2, 4]]
    yours     [[2.0, 4.0], [2.0, 4.0]]
    trace     line 50: g = [[0, 0], [0, 0]]
              line 51, pass 1: i = 0, linear_kernel gives 2.0, g = [[1.0, 2.0], [1.0, 2.0]]
              line 51, pass 2: i = 1, linear_kernel gives 4.0, g = [[2.0, 4.0], [2.0, 4.0]]
  All the rows are the same list, as with [[0] * n] * n. Make a new list for each row.
found_by: known_mistake
