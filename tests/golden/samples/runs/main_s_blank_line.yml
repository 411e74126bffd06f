edits:
- ['epoch, "epochs.")', 'epoch, "epochs.\n")']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:92: output line 32, column 1 differs
    call      run_and()
    expected  (no more output)
    yours     (a blank line)
  Your output should end here, but it has an extra blank line.
  With the \n taken out of the print on line 92, run_and passes its checks:
    delete  92 |     print("Converged in", epoch, "epochs.\n")
    write      |     print("Converged in", epoch, "epochs.")
found_by: wrong_text, extra newline
