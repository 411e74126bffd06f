edits:
- ['saved_b, w, b, Y_AND', 'saved_b, saved_w, saved_b, Y_AND']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:63: output line 11, column 16 differs
    call      run_and()
    expected  After:  w = {0.1000, 0.1000}, b = 0.0000
    yours     After:  w = {0.0000, 0.0000}, b = 0.0000
                             ^
    line 63   print_weights(w, b)
  The After line must show the w and b that this epoch's one call to train_one_epoch returned.
found_by: exercise_s_rule
