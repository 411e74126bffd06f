bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, 0, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * y * x[j]
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.15, -4.35], 0.5, 1)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0
              [2 more rows]
              line 34, pass 4: x = (1.5, 6.5), predict gives -1.0, w = [3.15, -4.35], errors = 1
  The update of the bias is missing: b is never updated. The rule adds ALPHA * y to b.
  It also updates on correct points near the boundary.
found_by: exercise_s_rule
