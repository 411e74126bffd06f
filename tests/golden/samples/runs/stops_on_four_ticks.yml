edits:
- ['if wrong == 0:', 'if all(predict(w, b, x) == y for x, y in zip(X_AND, Y_AND)):']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: run_and does not train as the task says
    call      run_and()
    line 87   if all(predict(w, b, x) == y for x, y in zip(X_AND, Y_AND)):
  The training stops too early: in epoch 3, the count of mistakes was still 3. It must stop after the first epoch with no mistakes, and on nothing else.
  The break on line 89 ended the loop, when `all(predict(w, b, x) == y for x, y in zip(X_AND, Y_AND))` was true.
found_by: exercise_s_first_rule, left_early
