edits:
- ['{-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}', '{b / w[1]:.4f} * x0 + {w[0] / w[1]:.4f}']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:91: output column 11 differs
    call      run_and(), with a train_one_epoch that returns made-up results
    expected    x1 = -1.0358 * x0 + 1.8805
    yours       x1 = -1.8805 * x0 + 1.0358
                        ^
    line 91   print(f"  x1 = {b / w[1]:.4f} * x0 + {w[0] / w[1]:.4f}")
  The slope and the intercept are swapped. The slope must be -w[0] / w[1], and the intercept -b / w[1].
found_by: exercise_s_rule
