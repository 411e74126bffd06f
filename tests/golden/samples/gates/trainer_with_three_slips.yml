exercise: gates
bodies:
  train: |
    w, b, counts = [0] * len(X[0]), 0, []
    for _ in range(max_epochs):
        n = 0
        for x, y in zip(X, Y):
            if classify(w, b, x) != y:
                w = [wj + y * xj for wj, xj in zip(w, x)]
                n += 1
        if n == 0:
            break
        counts.append(n)
    return w, b, counts
todo: 2
score: 4
message: |
  TODO 2, gates.py: train gives the wrong result
    call      train([(2, 5)], [-1], 0.25, 1)
    expected  ([-0.5, -1.25], -0.25, [1])   that is (w, b, updates)
    yours     ([-2, -5], 0, [1])
    trace     line 32: w = [0, 0], b = 0, counts = []
              line 33, pass 1: _ = 0, n = 1, classify gives 1, w = [-2, -5], counts = [1]
  The update of the weights is not scaled by the learning rate. The rule adds rate * y * x[j] to each w[j].
  The update of the bias is missing: b is never updated. The rule adds rate * y to b.
  train ignores its argument rate: it never uses it.
found_by: exercise_s_rule, unused_parameter
