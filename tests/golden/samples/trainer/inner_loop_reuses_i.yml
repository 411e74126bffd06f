edits:
- - "for j in range(N_FEATURES):\n                w[j] += ALPHA * Y[i] * X[i][j]"
  - "for i in range(N_FEATURES):\n                w[i] += ALPHA * Y[i] * X[i][i]"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([2.8, -5.4], 0.4, 1)
    trace     line 34, pass 1: i = 0, predict gives -1.0
              line 34, pass 2: i = 1, predict gives -1.0
              line 34, pass 3: i = 2, predict gives 1.0
              line 34, pass 4: i = 1, predict gives -1.0, w = [2.8, -5.4], b = 0.4, wrong = 1
  The update of the weights is wrong: for x = (1.5, 6.5) it adds [-0.2, -0.4]. The rule adds ALPHA * y * x[j] to each w[j].
found_by: exercise_s_rule
