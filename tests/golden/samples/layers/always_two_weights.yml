exercise: layers
bodies:
  train_perceptron: |
    w, b = [0] * 2, 0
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
  TODO 6, layers.py:73: train_perceptron raised IndexError: tuple index out of range
    call      train_perceptron([(1,), (-1,)], [1, -1], 10)
    line 73   if Y[i] * (sum(w[j] * X[i][j] for j in range(len(w))) + b) <= 0:
    where     Y = [1, -1], i = 0, w = [0, 0], j = 1, X = [(1,), (-1,)], b = 0
  An index is out of range: X[i] has 1 item, so no index 1; w has 2 items.
found_by: error
