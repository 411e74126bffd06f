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
  TODO 6, layers.py:73: train_perceptron gives the wrong result
    call      train_perceptron([(2, 5)], [-1], 3)
    expected  ([-2.0, -5.0], -1.0, 2)   that is (w, b, epochs)
    yours     ([-6, -15], -3, 3)
    line 73   if forward([(w, b)], x, hardlim)[0] != y:
    trace     line 70, pass 1: epoch = 1, clean = False, forward gives [1.0], w = [-2, -5], b = -1
              line 70, pass 2: epoch = 2, clean = False, forward gives [0.0], w = [-4, -10], b = -2
              line 70, pass 3: epoch = 3, clean = False, forward gives [0.0], w = [-6, -15], b = -3
  Line 73 compares 0 with -1, and those are never equal. Predictions and labels must both be -1 or +1, not 0 or 1.
found_by: exercise_s_rule
