edits:
- ['block(epoch, saved_w, saved_b', 'block(epoch, w, b']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:61: output line 10, column 16 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.1000, 0.1000}, b = 0.0000
                             ^
    line 61   print_weights(old_w, old_b)
  In every epoch it shows the same weights as the line after it. The Before line must show w and b as they are at the start of this epoch.
  Line 84 sets saved_w and saved_b, which no line of run_and ever uses.
found_by: exercise_s_rule, unused_variable
