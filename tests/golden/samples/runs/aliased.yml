edits:
- ['w[:], b', 'w, b']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:84: output line 10, column 16 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.1000, 0.1000}, b = 0.0000
                             ^
  In every epoch it shows the new w, beside the old b. The Before line must show w and b as they are at the start of this epoch.
  With the copy `list(w)` in place of `w`, run_and passes its checks:
    delete  84 |         saved_w, saved_b = w, b
    write      |         saved_w, saved_b = list(w), b
found_by: exercise_s_rule, no copy
