edits:
- - "range(N_FEATURES):\n        score"
  - "range(N_POINTS):\n        score"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:17: dot raised IndexError: list index out of range
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 17   score += w[j] * x[j]
    where     score = 31.5, w = [2.0, 3.0], j = 2, x = (5.0, 7.0)
  An index is out of range: w has 2 items, so no index 2; x has 2 items.
  With `N_FEATURES` in place of `N_POINTS` on line 16, dot passes every check.
