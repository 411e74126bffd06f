edits:
- ['if wrong == 0:', 'if (saved_w, saved_b) == (w, b):']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:88: output column 1 differs
    call      run_and(), with a train_one_epoch that returns made-up results
    expected  --- Epoch 4 ---
    yours     All points correctly classified — converged!
              ^
    line 88   print("All points correctly classified — converged!")
  The loop stops too early: here epoch 3 still had 2 mistakes. Stop after the first epoch in which train_one_epoch returns 0 mistakes, and on nothing else.
