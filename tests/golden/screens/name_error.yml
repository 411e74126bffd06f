base: second
edits: [b += ALPHA, b += alpha]
status: 1
screen: |
  Lesson 62: perceptron          6 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✗ 4 train_one_epoch
    ✓ 5 print_weights    ✓ 6 run_and    ✓ 7 run_xor

  TODO 4, lesson62/perceptron.py:38: train_one_epoch raised NameError: name 'alpha' is not defined
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    where     b = 0.5, Y = (1.0, -1.0, 1.0, 1.0), i = 0
  alpha is not defined here: nothing gives it a value before this line.
  With `ALPHA` in place of `alpha`, it is right on the 32 calls tried:
    delete  38 |             b += alpha * Y[i]
    write      |             b += ALPHA * Y[i]

  Next: edit lesson62/perceptron.py, then run make test
  Stuck? make hint   To trace this call: make debug
