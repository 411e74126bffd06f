edits:
- ['range(1, MAX_EPOCHS + 1)', 'range(1, MAX_EPOCHS)']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:101: run_xor does not train as the task says
    call      run_xor()
    line 101  weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
  The training stops too early: it calls train_one_epoch 99 times, and the task has 100 epochs.
