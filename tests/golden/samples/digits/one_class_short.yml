exercise: digits
bodies:
  one_vs_rest: |
    return [train(X, [1 if d == k else -1 for d in digits], epochs) for k in range(classes - 1)]
todo: 6
score: 6
message: |
  TODO 6, digits.py:72: one_vs_rest gives the wrong result
    call      train = lambda X, Y, epochs: (list(Y), len(X) * epochs)
              one_vs_rest([(1, 0), (0, 3), (2, 2), (1, 1)], [2, 0, 1, 2], 3, train, 7)
    expected  [([-1, 1, -1, -1], 28), ([-1, -1, 1, -1], 28), ([1, -1, -1, 1], 28)]
    yours     [([-1, 1, -1, -1], 28), ([-1, -1, 1, -1], 28)]
  With `classes` in place of `classes - 1`, it is right on the 11 calls tried:
    delete  72 |     return [train(X, [1 if d == k else -1 for d in digits], epochs) for k in range(classes - 1)]
    write      |     return [train(X, [1 if d == k else -1 for d in digits], epochs) for k in range(classes)]
found_by: wrong operator or number
