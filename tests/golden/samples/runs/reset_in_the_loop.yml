edits:
- - "        epoch += 1\n"
  - "        epoch += 1\n        w, b = [0.0, 0.0], 0.0\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:84: run_and does not train as the task says
    call      run_and()
    line 84   w, b = [0.0, 0.0], 0.0
  The returned w is not kept: call 2 to train_one_epoch gets w = (0.0, 0.0), but the call before returned (0.1, 0.1).
  With line 84 moved out of the loop at line 82, to just before it, run_and passes every check.
