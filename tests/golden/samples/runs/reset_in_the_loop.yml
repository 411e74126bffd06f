edits:
- - "        epoch += 1\n"
  - "        epoch += 1\n        w, b = [0.0, 0.0], 0.0\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:61: output line 14, column 16 differs
    call      run_and()
    expected  Before: w = {0.1000, 0.1000}, b = 0.0000
    yours     Before: w = {0.0000, 0.0000}, b = 0.0000
                             ^
    line 61   print_weights(old_w, old_b)
  Call 2 to train_one_epoch gets w = (0.0, 0.0), but the call before returned (0.1, 0.1).
  Keep the returned w and pass it on unchanged: do not discard it, or reset it.
