exercise: dual
bodies:
  recover_weights: |
    w = [0] * len(X[0])
    for j in range(len(w)):
        w[j] = sum(a * x[j] for a, x in zip(alpha, X))
    return w
todo: 7
score: 6
message: |
  TODO 7, dual.py: recover_weights gives the wrong result
    call      recover_weights([1, 2], [(3, 0), (1, 1)], [1, -1])
    expected  [1, -2]
    yours     [5, 2]
    trace     line 71: w = [0, 0]
              line 72, pass 1: j = 0, w = [5, 0]
              line 72, pass 2: j = 1, w = [5, 2]
  The labels are left out. A point labelled -1 is subtracted.
  recover_weights ignores its argument Y: it never uses it.
found_by: known_mistake, unused_parameter
