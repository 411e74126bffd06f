edits:
- - "print(\"Before: \", end=\"\")\n    print_weights(old_w, old_b)"
  - print("Before:", print_weights(old_w, old_b), end="")
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:60: output line 10, column 1 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     w = {0.0000, 0.0000}, b = 0.0000Before: None
              ^
    line 60   print("Before:", print_weights(old_w, old_b), end="")
  The value None is printed in this line of output.
found_by: wrong_text
