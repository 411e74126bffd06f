edits:
- ['in", epoch,', 'in", epoch - 1,']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:92: output line 31, column 14 differs
    call      run_and()
    expected  Converged in 4 epochs.
    yours     Converged in 3 epochs.
                           ^
    line 92   print("Converged in", epoch - 1, "epochs.")
  This must be the number of the last epoch, the one with no mistakes.
found_by: exercise_s_rule
