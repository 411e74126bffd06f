edits:
- ['weights, bias = [0.0, 0.0], 0.0', 'weights, bias = [0.2, 0.1], -0.2']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:101: run_xor does not train as the task says
    call      run_xor()
    line 101  weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
  Training starts from (w, b) = ((0.2, 0.1), -0.2). Each run starts afresh, with the weights and the bias at zero.
found_by: exercise_s_first_rule
