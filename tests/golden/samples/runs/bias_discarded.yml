edits:
- ['w, b, wrong = train', 'w, _, wrong = train']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:85: run_and does not train as the task says
    call      run_and()
    line 85   w, _, wrong = train_one_epoch(w, b, X_AND, Y_AND)
  The returned b is not kept: call 3 to train_one_epoch gets b = 0.0, but the call before returned -0.1.
found_by: exercise_s_first_rule
