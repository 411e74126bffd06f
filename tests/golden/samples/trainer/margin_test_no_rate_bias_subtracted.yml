bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if y * dot(w, b, x) <= 0:
            for j in range(len(w)):
                w[j] += y * x[j]
            b -= y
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
    yours     ([4.5, 1.5], -0.5, 1)
  The update of the weights is not scaled by the learning rate. The rule adds ALPHA * y * x[j] to each w[j].
  The update of the bias goes in the wrong direction. The rule adds ALPHA * y to b.
found_by: exercise_s_rule
