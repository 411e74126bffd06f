base: second
edits: ["            b += ALPHA * Y[i]\n", '']
status: 1
screen: |
  Lesson 62: perceptron          6 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✗ 4 train_one_epoch
    ✓ 5 print_weights    ✓ 6 run_and    ✓ 7 run_xor

  TODO 4, lesson62/perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.15, -4.35], 0.5, 1)
  The update of the bias is missing: b is never updated. The rule adds ALPHA * y to b.

  Next: edit lesson62/perceptron.py, then run make test
  Stuck? make hint   To trace this call: make debug
