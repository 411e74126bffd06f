edits:
- ['if wrong == 0:', 'if all(predict(w, b, x) == y for x, y in zip(X_AND, Y_AND)):']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:88: output line 21, column 1 differs
    call      run_and()
    expected  --- Epoch 4 ---
    yours     All points correctly classified — converged!
              ^
    line 88   print("All points correctly classified — converged!")
  The loop stops too early. Stop after the first epoch in which train_one_epoch returns 0 mistakes, and on nothing else. Right predictions after an epoch are not enough.
