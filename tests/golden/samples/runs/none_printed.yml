edits:
- - "print(\"Before: \", end=\"\")\n    print_weights(old_w, old_b)"
  - "print(\"Before: \", end=\"\")\n    print(print_weights(old_w, old_b), end=\"\"\
    )"
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:61: output line 10, column 41 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.0000, 0.0000}, b = 0.0000None
                                                      ^
    line 61   print(print_weights(old_w, old_b), end="")
  None is printed, which is the result of a function that returns nothing.
  With `print_weights(old_w, old_b)` in place of line 61, run_and passes every check.
