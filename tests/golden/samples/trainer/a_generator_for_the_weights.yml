bodies:
  train_one_epoch: |
    mistakes = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            w = (wj + ALPHA * y * xj for wj, xj in zip(w, x))
            b += ALPHA * y
            mistakes += 1
    return w, b, mistakes
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:35: train_one_epoch raised TypeError: 'generator' object is not subscriptable
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    line 35   if predict(w, b, x) != y:
    where     score = 0.6, j = 0, x = (-1.0, 4.0), in dot
  A generator, map() or zip() is not a list: it has no length and no indexes. list() makes a list of it.
  The error arose inside dot, which passed its own checks.
found_by: error, error_inside_a_sound_function
