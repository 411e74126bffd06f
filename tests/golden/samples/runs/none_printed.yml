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
  The value None is printed in this line of output.
  With `print_weights(old_w, old_b)` outside the print, run_and passes its checks:
    delete  61 |     print(print_weights(old_w, old_b), end="")
    write      |     print_weights(old_w, old_b)
found_by: wrong_text, print of a function that prints
