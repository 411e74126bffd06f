exercise: dual
bodies:
  recover_weights: |
    w = []
    for column in zip(*X):
        w.insert(0, sum(a * y * v for a, y, v in zip(alpha, Y, column)))
    return w
todo: 7
score: 6
message: |
  TODO 7, dual.py: recover_weights gives the wrong result
    call      recover_weights([1, 2], [(3, 0), (1, 1)], [1, -1])
    expected  [1, -2]
    yours     [-2, 1]
    trace     line 71: w = []
              line 72, pass 1: column = (3, 1), w = [1]
              line 72, pass 2: column = (0, 1), w = [-2, 1]
  The result has the right items, but in the wrong order.
