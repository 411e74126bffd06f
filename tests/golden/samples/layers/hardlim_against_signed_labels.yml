exercise: layers
bodies:
  train_perceptron: |
    w, b = [0] * len(X[0]), 0
    for epoch in range(1, max_epochs + 1):
        clean = True
        for x, y in zip(X, Y):
            if forward([(w, b)], x, hardlim)[0] != y:
                w, b, clean = [wj + y * xj for wj, xj in zip(w, x)], b + y, False
        if clean:
            break
    return w, b, epoch
todo: 6
score: 6
message: |
  TODO 6, layers.py:68: train_perceptron gives the wrong result
    call      train_perceptron([(2, 5)], [-1], 3)
    expected  ([-2.0, -5.0], -1.0, 2)   that is (w, b, epochs)
    yours     ([-6, -15], -3, 3)
  It goes on updating for a point that has become right. Update only on a mistake.
