edits:
- - "            break\n"
  - ''
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:85: run_and does not train as the task says
    call      run_and()
    line 85   w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)
  Call 4 to train_one_epoch returned 0 mistakes, but the loop does not stop: it calls it 100 times. It must stop after the first epoch with no mistakes, and on nothing else.
