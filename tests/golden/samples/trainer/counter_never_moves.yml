bodies:
  train_one_epoch: |
    i = 0
    while i < N_POINTS:
        guess = predict(w, b, X[i])
    return w, b, 0
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:34: train_one_epoch did not finish within the time limit of 1 s
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    line 34   while i < N_POINTS:
  It kept computing, as an endless loop does.
  The condition at line 34 stays true, pass after pass, with i = 0.
found_by: error, loop_is_stuck
