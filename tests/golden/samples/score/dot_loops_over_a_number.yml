edits:
- - "range(N_FEATURES):\n        score"
  - "N_FEATURES:\n        score"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:16: dot raised TypeError: 'int' object is not iterable
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 16   for j in N_FEATURES:
  A for loop needs a list or a range(), and this one is given a number.
found_by: error
