edits:
- ['(w, b, X, Y):', '(w, b, X, Y, step=ALPHA):']
- ['b += ALPHA * Y[i]', b += step]
- ['X_AND, Y_AND)', 'X_AND, Y_AND, step=ALPHA)']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (-1.0, -1.0, -1.0, 1.0)   (the first mistake is at point 3)
    expected  ([2.5, -4.8], 0.4, 1)   that is (w, b, mistakes)
    yours     ([2.5, -4.8], 0.6, 1)
    trace     line 34, pass 1: i = 0, predict gives -1.0
              line 34, pass 2: i = 1, predict gives -1.0
              line 34, pass 3: i = 2, predict gives 1.0, w = [2.5, -4.8], b = 0.6, wrong = 1
              line 34, pass 4: i = 3, predict gives 1.0
  The update of the bias ignores the label, so it goes the same way whichever way the mistake went. The rule adds ALPHA * y to b.
found_by: exercise_s_rule
