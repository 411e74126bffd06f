edits:
- ['weights, bias = [0.0, 0.0], 0.0', 'weights, bias = [0.2, 0.1], -0.2']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:61: output line 42, column 16 differs
    call      run_xor()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.2000, 0.1000}, b = -0.2000
                             ^
    line 61   print_weights(old_w, old_b)
  Training starts from (w, b) = ((0.2, 0.1), -0.2). Each run starts afresh, with the weights and the bias at zero.
