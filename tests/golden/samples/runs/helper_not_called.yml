edits:
- - "    equation(w, b)\n"
  - "    equation\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:91: output line 26, column 1 differs
    call      run_and()
    expected  (a blank line)
    yours       x1 = -2.0000 * x0 + 2.0000
    line 91   print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
  3 lines are missing here.
  Line 90 only names equation. Without parentheses after it, it is never called.
