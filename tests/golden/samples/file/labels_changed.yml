edits:
- ['Y_XOR = (-1.0, 1.0, 1.0, -1.0)', 'Y_XOR = (0, 1, 1, 0)']
todo: 0
score: 6
message: |
  perceptron.py:11: the given constant Y_XOR was changed
    expected  (-1.0, 1.0, 1.0, -1.0)
    yours     (0, 1, 1, 0)
  Put Y_XOR back: the expected output depends on it.
