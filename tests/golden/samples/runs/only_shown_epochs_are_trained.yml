edits:
- - "        weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)\n\
    \        if n < 6 or n % 10 == 0:\n"
  - "        if n < 6 or n % 10 == 0:\n            weights, bias, _updates = train_one_epoch(weights,
    bias, X_XOR, Y_XOR)\n"
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:102: run_xor does not train as the task says
    call      run_xor()
    line 102  weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
  It calls train_one_epoch 15 times in the 100 passes of the loop at line 99. The task trains all 100 epochs, the hidden ones too.
