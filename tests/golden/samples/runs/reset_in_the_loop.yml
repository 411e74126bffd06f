edits:
- - "        epoch += 1\n"
  - "        epoch += 1\n        w, b = [0.0, 0.0], 0.0\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:86: run_and does not train as the task says
    call      run_and()
    line 86   w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)
  The returned w is not kept: call 2 to train_one_epoch gets w = (0.0, 0.0), but the call before returned (0.1, 0.1).
found_by: exercise_s_first_rule
