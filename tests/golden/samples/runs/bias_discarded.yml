edits:
- ['w, b, wrong = train', 'w, _, wrong = train']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:63: output line 15, column 35 differs
    call      run_and()
    expected  After:  w = {0.2000, 0.1000}, b = -0.1000
    yours     After:  w = {0.2000, 0.1000}, b = 0.0000
                                                ^
    line 63   print_weights(w, b)
  Call 3 to train_one_epoch gets b = 0.0, but the call before returned -0.1.
  Keep the returned b and pass it on unchanged: do not discard it, or reset it.
