bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if dot(w, b, x) != y:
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
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([3.25, -6.55], 0.5, 4)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, dot gives -8.5, w = [2.8, -5.3], errors = 1
              [2 more rows]
              line 34, pass 4: x = (1.5, 6.5), y = -1.0, dot gives -32.75, w = [3.25, -6.55], errors = 4
  It updates the weights although every point here is already right.
found_by: exercise_s_rule
