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
  It calls train_one_epoch 15 times in the 100 passes of the loop at line 99. The task trains all 100 epochs, the hidden ones too.
  With line 102 moved out of the if at line 101, to just before it, run_xor passes its checks:
    after  100 |         old_w, old_b = list(weights), bias
    write      |         weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
    delete 102 |             weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
found_by: exercise_s_first_rule, repeated in a loop
