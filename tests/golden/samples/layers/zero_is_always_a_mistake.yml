exercise: layers
bodies:
  train_perceptron: |
    w, b = [0] * len(X[0]), 0
    for epoch in range(1, max_epochs + 1):
        mistakes = 0
        for i in range(len(X)):
            if Y[i] * (sum(w[j] * X[i][j] for j in range(len(w))) + b) <= 0:
                w = [wj + Y[i] * xj for wj, xj in zip(w, X[i])]
                b, mistakes = b + Y[i], mistakes + 1
        if mistakes == 0:
            break
    return w, b, epoch
todo: 6
score: 6
message: |
  TODO 6, layers.py: train_perceptron gives the wrong result
    call      train_perceptron([(2, 5)], [1], 1)
    expected  ([0.0, 0.0], 0.0, 1)   that is (w, b, epochs)
    yours     ([2, 5], 1, 1)
    trace     line 69: b = 0, w = [0, 0]
              line 70, pass 1: epoch = 1, mistakes = 1, w = [2, 5], b = 1
  A score of exactly zero predicts +1, so this point is right. But your code updates for it.
found_by: exercise_s_rule
