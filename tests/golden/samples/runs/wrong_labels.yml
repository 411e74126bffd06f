edits:
- ['bias, X_XOR, Y_XOR', 'bias, X_XOR, Y_AND']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:101: run_xor does not train as the task says
    call      run_xor()
  train_one_epoch is given the labels (-1.0, -1.0, -1.0, 1.0). This gate's are (-1.0, 1.0, 1.0, -1.0).
  With `Y_XOR` in place of `Y_AND`, run_xor passes its checks:
    delete 101 |         weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_AND)
    write      |         weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
found_by: exercise_s_first_rule, wrong name
