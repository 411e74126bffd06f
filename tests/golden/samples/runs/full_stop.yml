edits:
- ['"epochs."', '"epochs"']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:92: output line 31, column 22 differs
    call      run_and()
    expected  Converged in 4 epochs.
    yours     Converged in 4 epochs
                                   ^
    line 92   print("Converged in", epoch, "epochs")
  The full stop (period) "." is missing at the end of the line.
found_by: wrong_text
