edits:
- ['b += ALPHA * Y[i]', 'b = round(b + ALPHA * Y[i], 15)']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:38: train_one_epoch gives the wrong result
    call      train_one_epoch([0.2, 0.1], -0.1, X_AND, Y_AND)
    expected  ([0.2, 0.1], -0.20000000000000004, 3)   that is (w, b, mistakes)
    yours     ([0.2, 0.1], -0.2, 3)
  b looks rounded: it is -0.2, not -0.20000000000000004. The check needs full precision.
  With `b + ALPHA * Y[i]` in place of `round(b + ALPHA * Y[i], 15)`, it is right on the 32 calls tried:
    delete  38 |             b = round(b + ALPHA * Y[i], 15)
    write      |             b = b + ALPHA * Y[i]
found_by: rounded, wrong operator or number
