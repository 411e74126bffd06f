edits:
- ['return w, b, wrong', 'return wrong, w, b']
- ['w, b, wrong = t', 'wrong, w, b = t']
- ['weights, bias, _updates = t', '_, weights, bias = t']
todo: 4
score: 4
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    expected  ([3.2, -4.7], 0.6, 1)   that is (w, b, mistakes)
    yours     (1, [3.2, -4.7], 0.6)
    trace     line 34, pass 1: i = 0, predict gives -1.0, w = [3.2, -4.7], b = 0.6, wrong = 1
              line 34, pass 2: i = 1, predict gives -1.0
              line 34, pass 3: i = 2, predict gives 1.0
              line 34, pass 4: i = 3, predict gives 1.0
  The right values come back in the wrong order. It must return 3 values, (w, b, mistakes).
found_by: wrong_type
