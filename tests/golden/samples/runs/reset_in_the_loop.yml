edits:
- - "        epoch += 1\n"
  - "        epoch += 1\n        w, b = [0.0, 0.0], 0.0\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:84: run_and does not train as the task says
    call      run_and()
    line 84   w, b = [0.0, 0.0], 0.0
  The returned w is not kept: call 2 to train_one_epoch gets w = (0.0, 0.0), but the call before returned (0.1, 0.1). Line 84 sets w again in between.
found_by: exercise_s_first_rule
