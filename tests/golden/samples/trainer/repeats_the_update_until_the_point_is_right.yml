bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        errors += predict(w, b, x) != y
        while predict(w, b, x) != y:
            w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
            b += ALPHA * y
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([4.05, -0.45], 1.2, 1)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0
              line 34, pass 2: x = (-1.0, 4.0), predict gives -1.0
              line 34, pass 3: x = (5.0, -2.0), y = 1.0, predict gives 1.0
              line 34, pass 4: x = (1.5, 6.5), predict gives 1.0, errors = 1, w = [4.05, -0.45], b = 1.2
  The update of the weights is wrong: for x = (1.5, 6.5) it adds [1.05, 4.55]. The rule adds ALPHA * y * x[j] to each w[j].
found_by: exercise_s_rule
