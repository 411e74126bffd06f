edits:
- - "            break\n"
  - "        break\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:85: run_and does not train as the task says
    call      run_and()
    line 85   w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)
  The training stops too early: in epoch 1, the count of mistakes was still 2. It must stop after the first epoch with no mistakes, and on nothing else.
  Line 88 never ran, because `wrong == 0` on line 87 was never true.
  Line 89 is inside the loop at line 82, so only the first pass ever runs.
