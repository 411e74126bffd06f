edits:
- - |
    N_POINTS = 4
  - |
    wrong = 0
    N_POINTS = 4
- - "    wrong = 0\n"
  - "    global wrong\n"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([3.0, -5.0], 0.5, 4)
    trace     line 35, pass 1: i = 0, predict gives -1.0
              line 35, pass 2: i = 1, predict gives -1.0
              line 35, pass 3: i = 2, predict gives 1.0
              line 35, pass 4: i = 3, predict gives -1.0
  The count grows from call to call. It must start at 0 in each.
found_by: exercise_s_rule
