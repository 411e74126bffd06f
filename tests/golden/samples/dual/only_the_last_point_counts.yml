exercise: dual
bodies:
  perceptron_loss: |
    for x, y in zip(X, Y):
        loss = max(0, -y * (linear_kernel(w, x) + b))
    return loss
todo: 2
score: 6
message: |
  TODO 2, dual.py:34: perceptron_loss gives the wrong result
    call      perceptron_loss([-1, 2, 0.5], -0.75, [(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)], [1, -1, -1, 1])
    expected  7.75
    yours     0
    line 34   loss = max(0, -y * (linear_kernel(w, x) + b))
  Each pass replaces loss, so only the last pass counts.
