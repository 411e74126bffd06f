exercise: dual
bodies:
  perceptron_loss: |
    for x, y in zip(X, Y):
        loss = max(0, -y * (linear_kernel(w, x) + b))
    return loss
todo: 2
score: 6
message: |
  TODO 2, dual.py: perceptron_loss gives the wrong result
    call      perceptron_loss([-1, 2, 0.5], -0.75, [(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)], [1, -1, -1, 1])
    expected  7.75
    yours     0
    trace     line 33, pass 1: x = (1, 0, 2), y = 1, linear_kernel gives 0.0, loss = 0.75
              line 33, pass 2: x = (0, 3, 1), y = -1, linear_kernel gives 6.5, loss = 5.75
              line 33, pass 3: x = (2, 2, 0), linear_kernel gives 2.0, loss = 1.25
              line 33, pass 4: x = (1, 1, 1), y = 1, linear_kernel gives 1.5, loss = 0
