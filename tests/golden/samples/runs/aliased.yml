edits:
- ['w[:], b', 'w, b']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:61: output line 10, column 16 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.1000, 0.1000}, b = 0.0000
                             ^
    line 61   print_weights(old_w, old_b)
  The Before line shows the new w, as when the saved w is an alias: the same list, which training changes in place.
  Copy it, with list(w).
