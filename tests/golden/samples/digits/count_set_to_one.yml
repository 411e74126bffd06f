exercise: digits
bodies:
  confusion_matrix: |
    table = [[0] * classes for _ in range(classes)]
    for d, g in zip(digits, guesses):
        table[d][g] = 1
    return table
todo: 7
score: 6
message: |
  TODO 7, digits.py:85: confusion_matrix gives the wrong result
    call      confusion_matrix([2, 0, 2, 1, 2, 0], [1, 0, 1, 1, 2, 2], 4)
    expected  [[1, 0, 1, 0], [0, 1, 0, 0], [0, 2, 1, 0], [0, 0, 0, 0]]
    yours     [[1, 0, 1, 0], [0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]
  With `table[d][g] += 1` in place of `table[d][g] = 1`, it is right on the 10 calls tried:
    delete  85 |         table[d][g] = 1
    write      |         table[d][g] += 1
found_by: wrong operator or number
