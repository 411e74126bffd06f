edits:
- ['!= Y[i]:', '!= Y[i] and i != 2:']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:35: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (-1.0, -1.0, -1.0, 1.0)   (the first mistake is at point 3)
    expected  ([2.5, -4.8], 0.4, 1)   that is (w, b, mistakes)
    yours     ([3.0, -5.0], 0.5, 0)
  The mistake at point 3 changes nothing, though others do.
  With `predict(w, b, X[i]) != Y[i]` in place of `predict(w, b, X[i]) != Y[i] and i != 2`, it is right on the 32 calls tried:
    delete  35 |         if predict(w, b, X[i]) != Y[i] and i != 2:
    write      |         if predict(w, b, X[i]) != Y[i]:
found_by: exercise_s_rule, wrong operator or number
