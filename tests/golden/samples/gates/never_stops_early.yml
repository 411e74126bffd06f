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
  TODO 2, gates.py:31: train gives the wrong result
    call      train([(2, 5)], [-1], 0.25, 3)
    expected  ([-0.5, -1.25], -0.25, [1, 0])   that is (w, b, updates)
    yours     ([-0.5, -1.25], -0.25, [1, 0, 0])
  It runs all max_epochs, though the second epoch changes nothing. Count each epoch's mistakes afresh, and stop at none.
