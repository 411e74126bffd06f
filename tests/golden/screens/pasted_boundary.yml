base: second
edits: ['{-b / w[1]:.4f}', '2.0000']
status: 1
screen: |
  Lesson 62: perceptron          6 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✓ 4 train_one_epoch
    ✓ 5 print_weights    ✗ 6 run_and    ✓ 7 run_xor

  TODO 6, lesson62/perceptron.py:91: output column 23 differs
    call      run_and(), with a train_one_epoch that returns made-up results
    expected    x1 = -1.0358 * x0 + 1.8805
    yours       x1 = -1.0358 * x0 + 2.0000
                                    ^
    line 91   print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + 2.0000")
  The slope must be -w[0] / w[1], and the intercept -b / w[1].

  Next: edit lesson62/perceptron.py, then run make test
  Stuck? make hint   To trace this call: make debug
