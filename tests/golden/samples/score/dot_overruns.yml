edits:
- - "range(N_FEATURES):\n        score"
  - "range(N_POINTS):\n        score"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:16: dot raised IndexError: list index out of range
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 17   score += w[j] * x[j]
    where     score = 31.5, w = [2.0, 3.0], j = 2, x = (5.0, 7.0)
  An index is out of range: w has 2 items, so no index 2.
  With `N_FEATURES` in place of `N_POINTS`, it is right on the 17 calls tried:
    delete  16 |     for j in range(N_POINTS):
    write      |     for j in range(N_FEATURES):
found_by: error, wrong name
