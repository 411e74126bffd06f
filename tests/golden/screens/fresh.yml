base: skeleton
edits: []
status: 1
screen: |
  Lesson 62: perceptron          0 of 7, start with TODO 1

    · 1 dot    · 2 sign    · 3 predict    · 4 train_one_epoch
    · 5 print_weights    · 6 run_and    · 7 run_xor

  TODO 1, lesson62/perceptron.py:48: dot is not started yet
  Its task is in the text under its def line. Replace the placeholder below that with your code.

  Next: edit lesson62/perceptron.py, then run make test
  Stuck? make hint
