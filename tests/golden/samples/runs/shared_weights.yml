edits:
- - |
    N_POINTS = 4
  - |
    W = [0.0, 0.0]
    N_POINTS = 4
- ['w, b = [0.0, 0.0]', 'w, b = W']
- ['weights, bias = [0.0, 0.0]', 'weights, bias = W']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:62: output line 42, column 16 differs
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: w = {0.2000, 0.1000}, b = 0.0000
                             ^
    line 62   print_weights(old_w, old_b)
  run_xor is right when it runs alone, but not after the code before it.
  So that code leaves something behind, as in a global variable or a default argument.
