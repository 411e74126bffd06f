bodies:
  train_one_epoch: |
    errors = 0
    w = [0.0, 0.0]
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * y * x[j]
            b += ALPHA * y
            errors += 1
    return w, b, 1 - errors / 4
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([-0.2, -0.3], 0.4, 0.75)
    trace     lines 33-34: errors = 0, w = [0.0, 0.0]
              line 35, pass 1: x = (2.0, 3.0), y = -1.0, predict gives 1.0, w = [-0.2, -0.3], b = 0.4, errors = 1
              line 35, pass 2: x = (-1.0, 4.0), predict gives -1.0
              line 35, pass 3: x = (5.0, -2.0), y = 1.0, predict gives 1.0
              line 35, pass 4: x = (1.5, 6.5), y = -1.0, predict gives -1.0
  The result is the same whatever w it is given. It must start from that one.
found_by: exercise_s_rule
