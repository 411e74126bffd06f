edits:
- - "            break\n"
  - ''
todo: 6
score: 6
message: |
  TODO 6, perceptron.py: run_and does not train as the task says
    call      run_and()
  Call 4 to train_one_epoch returned 0 mistakes, but the loop does not stop: it calls it 100 times. It must stop after the first epoch with no mistakes, and on nothing else.
found_by: exercise_s_first_rule
