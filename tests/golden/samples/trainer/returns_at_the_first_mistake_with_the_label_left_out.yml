bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * x[j]
            b += ALPHA * y
            return w, b, 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (-1.0, -1.0, -1.0, 1.0)   (the first mistake is at point 3)
    expected  ([2.5, -4.8], 0.4, 1)   that is (w, b, mistakes)
    yours     ([3.5, -5.2], 0.4, 1)
    trace     line 34, pass 1: x = (2.0, 3.0), y = -1.0, predict gives -1.0
              [2 more rows]
              line 39: returns ([3.5, -5.2], 0.4, 1)
  The update of the weights ignores the label, so it goes the same way whichever way the mistake went. The rule adds ALPHA * y * x[j] to each w[j].
  After the first mistake, no later one changes anything.
found_by: exercise_s_rule
