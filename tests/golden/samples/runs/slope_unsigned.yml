edits:
- ['{-w[0] / w[1]:.4f}', '{w[0] / w[1]:.4f}']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:91: output line 30, column 8 differs
    call      run_and()
    expected    x1 = -2.0000 * x0 + 2.0000
    yours       x1 = 2.0000 * x0 + 2.0000
                     ^
    line 91   print(f"  x1 = {w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
  Only a minus sign differs. The slope must be -w[0] / w[1], and the intercept -b / w[1].
found_by: exercise_s_rule
