edits:
- - |
    N_POINTS = 4
  - ''
todo: 0
score: 6
message: |
  perceptron.py: the given constant N_POINTS is missing
    expected  4
  Put N_POINTS back: the expected output depends on it.
