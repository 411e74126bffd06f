edits:
- ['saved_w, saved_b, w, b, Y_AND', 'w, b, saved_w, saved_b, Y_AND']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:61: output line 10, column 16 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.1000, 0.1000}, b = 0.0000
                             ^
    line 61   print_weights(old_w, old_b)
  The Before line must show w and b as they are at the start of this epoch.
found_by: exercise_s_rule
