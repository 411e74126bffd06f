edits:
- [Rounds ===", Rounds ===\n"]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:55: output line 9, column 1 differs
    call      run_and()
    expected  --- Epoch 1 ---
    yours     (a blank line)
    line 55   print("=== Training Rounds ===\n")
  You print an extra blank line here.
  With `end=""` added to the print on line 55, run_and passes every check.
