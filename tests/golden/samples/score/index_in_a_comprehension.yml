bodies:
  dot: "return sum([w[j] * x[j] for j in range(5)]) + b\n"
todo: 1
score: 6
found_by: error
message: |
  TODO 1, perceptron.py:15: dot raised IndexError: list index out of range
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 15   return sum([w[j] * x[j] for j in range(5)]) + b
    where     w = [2.0, 3.0], j = 2, x = (5.0, 7.0), b = 0.5
  An index is out of range: w has 2 items, so no index 2.
