exercise: gates
bodies:
  classify: |
    total = 0
    for i in range(len(w)):
        total += w[i] * x[i]
    if total - b > 0:
        return 1
    return -1
todo: 1
score: 4
message: |
  TODO 1, gates.py: classify gives the wrong result
    call      classify([1, 2, 3], -7, (1, 1, 1))
    expected  -1
    yours     1
    trace     line 25: total = 0
              line 26, pass 1: i = 0, total = 1
              line 26, pass 2: i = 1, total = 3
              line 26, pass 3: i = 2, total = 6
              line 29: returns 1
