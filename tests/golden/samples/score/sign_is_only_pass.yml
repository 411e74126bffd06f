edits:
- - "    if val < 0:\n        return -1.0\n    return 1.0"
  - '    ...'
todo: 2
score: 6
message: |
  TODO 2, perceptron.py:22: sign is not started yet
  Its task is in the text under its def line. Replace the placeholder below that with your code.
