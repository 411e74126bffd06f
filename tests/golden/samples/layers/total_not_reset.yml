exercise: layers
bodies:
  forward: |
    results = []
    total = 0
    for w, b in layer:
        for wj, xj in zip(w, x):
            total += wj * xj
        results.append(activation(total + b))
    return results
todo: 3
score: 6
message: |
  TODO 3, layers.py:51: forward gives the wrong result
    call      forward([([2, -3, 1], 0.5), ([0.25, 1, -1], -2)], (1, 4, 0.5), float)
    expected  [-9.0, 1.75]
    yours     [-9.0, -7.75]
  With `total = 0` moved inside the loop at line 52, so that each pass starts afresh, it is right on the 13 calls tried:
    delete  51 |     total = 0
    after   52 |     for w, b in layer:
    write      |         total = 0
found_by: not reset in a loop
