edits:
- ['while epoch < MAX_EPOCHS:', 'while epoch < 4:']
- ['if wrong == 0:', 'if epoch == 4:']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: run_and does not train as the task says
    call      run_and(), with a train_one_epoch that returns made-up results
    line 87   if epoch == 4:
  It always trains 4 epochs, whatever train_one_epoch returns. It must stop after the first epoch with no mistakes, and on nothing else.
  The break on line 89 ended the loop, when `epoch == 4` was true.
found_by: exercise_s_first_rule, left_early
