edits:
- ['{-bias / weights[0]:.4f}', '{(0 - bias) / weights[0]:.4f}']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:111: output line 119, column 8 differs
    call      run_xor()
    expected    x0 = 0.0000  (vertical line)
    yours       x0 = -0.0000  (vertical line)
                     ^
    line 111  print(f"  x0 = {(0 - bias) / weights[0]:.4f}  (vertical line)")
  -0.0000 is a negative zero, or a tiny negative number; the lesson prints 0.0000.
  Floats keep the sign of a zero: -z and 0 - z differ when z is 0.0.
found_by: wrong_text
