base: second
edits: ["            b += ALPHA * Y[i]\n", '']
status: 1
screen: |
  Lesson 62: perceptron          6 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✗ 4 train_one_epoch
    ✓ 5 print_weights    ✓ 6 run_and    ✓ 7 run_xor

  TODO 4, lesson62/perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0)), (1.0, -1.0, 1.0, 1.0))
    expected  ([3.2, -4.7], 0.6, 1)
    yours     ([3.2, -4.7], 0.5, 1)
  The bias is never updated. On each mistake, also add ALPHA * y to b.

  Next: edit lesson62/perceptron.py and run make test. Stuck? make hint
