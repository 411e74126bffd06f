edits:
- - "    return score\n"
  - "    retrun score + 0\n"
todo: 0
score: 0
message: |
  perceptron.py:18: SyntaxError: invalid syntax
    line 18   retrun score + 0
  Python suggests return in place of retrun.
