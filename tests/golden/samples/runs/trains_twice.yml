edits:
- ['w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)', 'w, b, wrong = train_one_epoch(w,
    b, X_AND, Y_AND); w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:85: run_and does not train as the task says
    call      run_and()
    line 85   w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND); w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)
  It calls train_one_epoch 4 times in the 2 passes of the loop at line 82. That is twice in each. The task calls it once an epoch.
found_by: exercise_s_first_rule
