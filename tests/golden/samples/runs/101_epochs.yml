edits:
- [MAX_EPOCHS + 1, MAX_EPOCHS + 2]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:99: run_xor does not train as the task says
    call      run_xor()
  The training runs too long: it calls train_one_epoch 101 times, and the task has 100 epochs.
  With `MAX_EPOCHS + 1` in place of `MAX_EPOCHS + 2`, run_xor passes its checks:
    delete  99 |     for n in range(1, MAX_EPOCHS + 2):
    write      |     for n in range(1, MAX_EPOCHS + 1):
found_by: exercise_s_first_rule, wrong operator or number
