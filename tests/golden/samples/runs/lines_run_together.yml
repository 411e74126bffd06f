edits:
- ['"\nAfter:  "', '"After:  "']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:61: output line 10, column 41 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.0000, 0.0000}, b = 0.0000After:  w = {0.1000, 0.1000}, b = 0.0000
                                                      ^
  A newline is missing here, so two lines have run together.
  With `print()` added after line 61, run_and passes its checks:
    after   61 |     print_weights(old_w, old_b)
    write      |     print()
found_by: wrong_text, newline missing
