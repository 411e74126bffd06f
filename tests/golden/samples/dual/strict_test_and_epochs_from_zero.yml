exercise: dual
bodies:
  train_primal: |
    w, b = [0] * len(X[0]), 0
    for epoch in range(max_epochs):
        clean = True
        for x, y in zip(X, Y):
            if y * (linear_kernel(w, x) + b) < 0:
                w, b, clean = [wj + y * xj for wj, xj in zip(w, x)], b + y, False
        if clean:
            break
    return w, b, epoch
todo: 3
score: 6
message: |
  TODO 3, dual.py: train_primal gives the wrong result
    call      train_primal([(2, 5)], [1], 3)
    expected  ([2.0, 5.0], 1.0, 2)   that is (w, b, epochs)
    yours     ([0, 0], 0, 0)
    trace     line 38: w = [0, 0], b = 0
              line 39, pass 1: epoch = 0, clean = True, linear_kernel gives 0.0
  A score of exactly zero is a mistake for the label +1, but here it changes nothing. From zero, every score is 0.
found_by: exercise_s_rule
