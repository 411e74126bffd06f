edits:
- - n < 6 or
  - n < 6 and
- - (vertical line)
  - (Vertical line)
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:107: output line 41, column 1 differs
    call      run_xor()
    expected  --- Epoch 1 ---
    yours     (a blank line)
    line 107  print(f"\nWarning: Did not converge within {MAX_EPOCHS} epochs.")
  The lesson has another line here.
