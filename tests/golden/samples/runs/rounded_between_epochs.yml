edits:
- ['w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)', 'w, b, wrong = train_one_epoch(w,
    b, X_AND, Y_AND); b = round(b, 4)']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:85: run_and does not train as the task says
    call      run_and()
    line 85   w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND); b = round(b, 4)
  b is rounded between two epochs: -0.20000000000000004 becomes -0.2.
found_by: exercise_s_first_rule
