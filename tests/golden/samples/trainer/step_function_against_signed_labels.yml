bodies:
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        guess = 1 if dot(w, b, x) > 0 else 0
        if guess != y:
            for j in range(len(w)):
                w[j] += ALPHA * (y - guess) * x[j]
            b += ALPHA * (y - guess)
            errors += 1
    return w, b, errors
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:36: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([2.75, -6.35], 0.2, 3)
    line 36   if guess != y:
  Line 36 compares 0 with -1, and those are never equal. Predictions and labels must both be -1 or +1, not 0 or 1.
found_by: exercise_s_rule
