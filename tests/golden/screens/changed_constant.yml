base: second
edits: [ALPHA = 0.1, ALPHA = 0.5]
status: 1
screen: |
  Lesson 62: perceptron          6 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✓ 4 train_one_epoch
    ✓ 5 print_weights    ✓ 6 run_and    ✓ 7 run_xor
    ✗ the file as a whole (-1)

  lesson62/perceptron.py:7: the given constant ALPHA was changed
    expected  0.1
    yours     0.5
  Put ALPHA back: the expected output depends on it.

  Next: edit lesson62/perceptron.py, then run make test
