exercise: digits
bodies:
  confusion_matrix: |
    table = [[0] * classes for _ in range(classes)]
    for d, g in zip(digits, guesses):
        table[d, g] += 1
    return table
todo: 7
score: 6
message: |
  TODO 7, digits.py:85: confusion_matrix raised TypeError: list indices must be integers or slices, not tuple
    call      confusion_matrix([0, 0, 1], [0, 1, 1], 2)
    line 85   table[d, g] += 1
    where     table = [[0, 0], [0, 0]], d = 0, g = 0
  With a comma, the brackets hold one pair. In a list of lists, each index has its own: [i][j].
found_by: error
