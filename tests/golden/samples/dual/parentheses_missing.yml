exercise: dual
bodies:
  perceptron_loss: |
    return sum(max(0, -y * linear_kernel(w, x) + b) for x, y in zip(X, Y))
todo: 2
score: 6
message: |
  TODO 2, dual.py:33: perceptron_loss gives the wrong result
    call      perceptron_loss([-1, 2, 0.5], -0.75, [(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)], [1, -1, -1, 1])
    expected  7.75
    yours     7.0
  With `-y * (linear_kernel(w, x) + b)` in place of `-y * linear_kernel(w, x) + b`, it is right on the 16 calls tried:
    delete  33 |     return sum(max(0, -y * linear_kernel(w, x) + b) for x, y in zip(X, Y))
    write      |     return sum(max(0, -y * (linear_kernel(w, x) + b)) for x, y in zip(X, Y))
found_by: wrong operator or number
