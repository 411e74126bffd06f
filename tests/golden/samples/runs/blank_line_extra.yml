edits:
- [Rounds ===", Rounds ===\n"]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:55: output line 9, column 1 differs
    call      run_and()
    expected  --- Epoch 1 ---
    yours     (a blank line)
  You print an extra blank line here.
  With the \n taken out of the print on line 55, run_and passes its checks:
    delete  55 |     print("=== Training Rounds ===\n")
    write      |     print("=== Training Rounds ===")
found_by: wrong_text, extra newline
