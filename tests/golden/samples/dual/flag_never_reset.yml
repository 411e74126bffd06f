exercise: dual
bodies:
  train_primal: |
    w, b, mistakes = [0] * len(X[0]), 0, 0
    for epoch in range(1, max_epochs + 1):
        for x, y in zip(X, Y):
            if y * (linear_kernel(w, x) + b) <= 0:
                w, b = [wj + y * xj for wj, xj in zip(w, x)], b + y
                mistakes += 1
        if mistakes == 0:
            break
    return w, b, epoch
todo: 3
score: 6
message: |
  TODO 3, dual.py:37: train_primal gives the wrong result
    call      train_primal([(2, 5)], [-1], 3)
    expected  ([-2.0, -5.0], -1.0, 2)   that is (w, b, epochs)
    yours     ([-2, -5], -1, 3)
  It runs all max_epochs, though the second epoch changes nothing. Count each epoch's mistakes afresh, and stop at none.
