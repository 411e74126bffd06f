edits:
- ['w, b = [0.0, 0.0], 0.0', 'w, b = (0.0, 0.0), 0.0']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:80: run_and raised TypeError: 'tuple' object does not support item assignment
    call      run_and()
    line 85   w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)
    where     w = (0.0, 0.0), j = 0, Y = (-1.0, -1.0, -1.0, 1.0), i = 0, X = ((0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)), in train_one_epoch
  The error arose inside train_one_epoch, which passed its own checks.
  With `[0.0, 0.0]` in place of `(0.0, 0.0)`, run_and passes its checks:
    delete  80 |     w, b = (0.0, 0.0), 0.0
    write      |     w, b = [0.0, 0.0], 0.0
found_by: error_inside_a_sound_function, wrong operator or number
