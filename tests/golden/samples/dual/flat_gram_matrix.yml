exercise: dual
bodies:
  gram_matrix: |
    return [kernel(p, q) for p in X for q in X]
todo: 4
score: 6
message: |
  TODO 4, dual.py: gram_matrix gives the wrong result
    call      gram_matrix([(1,), (2,)], linear_kernel)
    expected  [[1, 2], [2, 4]]
    yours     [1.0, 2.0, 2.0, 4.0]
    trace     line 50: linear_kernel gives 4.0
  result should have 2 items, but it has 4.
