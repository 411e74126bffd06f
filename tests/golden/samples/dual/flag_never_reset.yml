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
  TODO 3, dual.py: train_primal gives the wrong result
    call      train_primal([(2, 5)], [-1], 3)
    expected  ([-2.0, -5.0], -1.0, 2)   that is (w, b, epochs)
    yours     ([-2, -5], -1, 3)
    trace     line 38: w = [0, 0], b = 0, mistakes = 0
              line 39, pass 1: epoch = 1, linear_kernel gives 0.0, w = [-2, -5], b = -1, mistakes = 1
              line 39, pass 2: epoch = 2, linear_kernel gives -29.0
              line 39, pass 3: epoch = 3, linear_kernel gives -29.0
  Given up to 3 epochs for one point, it counts all 3, though the second changes nothing. It must stop after that one.
found_by: exercise_s_rule
