edits:
- - "!= Y[i]:\n            for"
  - "!= Y:\n            for"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:35: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([3.25, -6.55], 0.3, 4)
  It updates the weights although every point here is already right.
  With `Y[i]` in place of `Y`, it is right on the 32 calls tried:
    delete  35 |         if predict(w, b, X[i]) != Y:
    write      |         if predict(w, b, X[i]) != Y[i]:
found_by: exercise_s_rule, whole list for one item
