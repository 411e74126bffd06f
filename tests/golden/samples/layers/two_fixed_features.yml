exercise: layers
bodies:
  forward: |
    return [activation(w[0] * x[0] + w[1] * x[1] + b) for w, b in layer]
todo: 3
score: 6
message: |
  TODO 3, layers.py: forward gives the wrong result
    call      forward([([2, -3, 1], 0.5), ([0.25, 1, -1], -2)], (1, 4, 0.5), float)
    expected  [-9.0, 1.75]
    yours     [-9.5, 2.25]
  result[0] should be -9.0, not -9.5; result[1] should be 1.75, not 2.25.
