edits:
- ['if wrong == 0:', 'if (saved_w, saved_b) == (w, b):']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: run_and does not train as the task says
    call      run_and(), with a train_one_epoch that returns made-up results
    line 87   if (saved_w, saved_b) == (w, b):
  The training stops too early: in epoch 3, the count of mistakes was still 2. It must stop after the first epoch with no mistakes, and on nothing else.
  The break on line 89 ended the loop, when `(saved_w, saved_b) == (w, b)` was true.
found_by: exercise_s_first_rule, left_early
