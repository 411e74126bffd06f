edits:
- [wrong == 0, wrong < 2]
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: run_and does not train as the task says
    call      run_and(), with a train_one_epoch that returns made-up results
  The training stops too early: in epoch 2, the count of mistakes was still 1. It must stop after the first epoch with no mistakes, and on nothing else.
  The break on line 89 ended the loop, when `wrong < 2` was true.
  With `wrong < 1` in place of `wrong < 2`, run_and passes its checks:
    delete  87 |         if wrong < 2:
    write      |         if wrong < 1:
found_by: exercise_s_first_rule, left_early, wrong operator or number
