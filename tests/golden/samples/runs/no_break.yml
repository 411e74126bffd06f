edits:
- - "            break\n"
  - ''
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:59: output line 26, column 1 differs
    call      run_and()
    expected  (a blank line)
    yours     --- Epoch 5 ---
    line 59   print("--- Epoch", number, "---")
  The loop does not stop when it has converged. Stop after the first epoch in which train_one_epoch returns 0 mistakes, and on nothing else.
