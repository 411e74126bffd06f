edits:
- ['return w, b, wrong', return wrong]
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    expected  ([3.2, -4.7], 0.6, 1)   that is (w, b, mistakes)
    yours     1
  It must return 3 values, (w, b, mistakes), but it returns a number.
