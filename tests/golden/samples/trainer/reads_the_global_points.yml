edits:
- - predict(w, b, X[i])
  - predict(w, b, X_AND[i])
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:35: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([2.8, -5.3], 0.4, 1)
  It updates the weights although every point here is already right.
  Line 35 reads the global X_AND, not the X that train_one_epoch was given.
  With `X` in place of `X_AND`, it is right on the 32 calls tried:
    delete  35 |         if predict(w, b, X_AND[i]) != Y[i]:
    write      |         if predict(w, b, X[i]) != Y[i]:
found_by: exercise_s_rule, global_for_a_parameter, wrong name
