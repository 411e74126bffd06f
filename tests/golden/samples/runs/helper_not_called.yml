edits:
- - "    equation(w, b)\n"
  - "    equation\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:90: output line 26, column 1 differs
    call      run_and()
    expected  (a blank line)
    yours       x1 = -2.0000 * x0 + 2.0000
    line 91   print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
  3 lines are missing above yours.
  Line 90 only names equation, and does nothing with it.
found_by: wrong_text, value_thrown_away
