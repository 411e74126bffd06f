edits:
- [wrong == 0, wrong < 2]
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:88: output column 1 differs
    call      run_and(), with a train_one_epoch that returns made-up results
    expected  --- Epoch 3 ---
    yours     All points correctly classified — converged!
              ^
    line 88   print("All points correctly classified — converged!")
  The loop stops too early: here epoch 2 still had 1 mistake. Stop after the first epoch in which train_one_epoch returns 0 mistakes, and on nothing else.
