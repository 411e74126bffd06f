edits:
- ['bias, X_XOR, Y_XOR', 'bias, X_XOR, Y_AND']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:63: output line 43, column 14 differs
    call      run_xor()
    expected  After:  w = {-0.1000, 0.0000}, b = -0.1000
    yours     After:  w = {0.1000, 0.1000}, b = 0.0000
                           ^
    line 63   print_weights(w, b)
  It trains on the wrong labels: use Y_AND in run_and, and Y_XOR in run_xor.
