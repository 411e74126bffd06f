bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        error = y - dot(w, b, x)
        for j in range(len(w)):
            w[j] += ALPHA * error * x[j]
        b += ALPHA * error
        errors += error ** 2
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([-7.5705, -14.7855], -1.707, 1312.7559)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, dot gives -8.5, error = 7.5, w = [4.5, -2.75], b = 1.25, errors = 56.25
              [2 more rows]
              line 34, pass 4: x = (1.5, 6.5), y = -1.0, dot gives 29.47, error = -30.47, w = [-7.5705, -14.7855], b = -1.707, errors = 1312.76
  It updates the weights although every point here is already right.
found_by: exercise_s_rule
