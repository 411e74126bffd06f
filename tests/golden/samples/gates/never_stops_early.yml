exercise: gates
bodies:
  train: |
    w, b, counts = [0] * len(X[0]), 0, []
    for _ in range(max_epochs):
        n = 0
        for x, y in zip(X, Y):
            if classify(w, b, x) != y:
                w = [wj + rate * y * xj for wj, xj in zip(w, x)]
                b += rate * y
                n += 1
        counts.append(n)
    return w, b, counts
todo: 2
score: 4
message: |
  TODO 2, gates.py: train gives the wrong result
    call      train([(2, 5)], [-1], 0.25, 3)
    expected  ([-0.5, -1.25], -0.25, [1, 0])   that is (w, b, updates)
    yours     ([-0.5, -1.25], -0.25, [1, 0, 0])
    trace     line 32: w = [0, 0], b = 0, counts = []
              line 33, pass 1: _ = 0, n = 1, classify gives 1, w = [-0.5, -1.25], b = -0.25, counts = [1]
              line 33, pass 2: _ = 1, n = 0, classify gives -1, counts = [1, 0]
              line 33, pass 3: _ = 2, classify gives -1, counts = [1, 0, 0]
  Given up to 3 epochs for one point, it counts all 3, though the second changes nothing. It must stop after that one.
found_by: exercise_s_rule
