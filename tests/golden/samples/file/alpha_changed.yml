edits:
- [ALPHA = 0.1, ALPHA = 1]
todo: 0
score: 6
message: |
  perceptron.py:7: the given constant ALPHA was changed
    expected  0.1
    yours     1
  Put ALPHA back: the expected output depends on it.
