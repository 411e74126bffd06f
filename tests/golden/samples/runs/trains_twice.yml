edits:
- ['w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)', 'w, b, wrong = train_one_epoch(w,
    b, X_AND, Y_AND); w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:63: output line 11, column 16 differs
    call      run_and()
    expected  After:  w = {0.1000, 0.1000}, b = 0.0000
    yours     After:  w = {0.2000, 0.1000}, b = -0.1000
                             ^
    line 63   print_weights(w, b)
  It calls train_one_epoch 4 times for 2 epochs. That is twice in each. Call it exactly once an epoch, and keep all three results.
