bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            w += [ALPHA * y * xj for xj in x]
            b += ALPHA * y
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    expected  ([3.2, -4.7], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.0, -5.0, 0.2, 0.3], 0.6, 1)
    trace     line 33: errors = 0
              line 34, pass 1: x = (2.0, 3.0), y = 1.0, predict gives -1.0, w = [3.0, -5.0, 0.2, 0.3], b = 0.6, errors = 1
              line 34, pass 2: x = (-1.0, 4.0), y = -1.0, predict gives -1.0
              line 34, pass 3: x = (5.0, -2.0), y = 1.0, predict gives 1.0
              line 34, pass 4: x = (-3.0, -7.0), predict gives 1.0
  w grows to 4 items. On lists, + and += join the two.
found_by: exercise_s_rule
