edits:
- - "    return score\n"
  - |
    return score
todo: 0
score: 0
message: |
  perceptron.py:18: SyntaxError: 'return' outside function
    line 18   return score
  A line's indentation decides which function or loop it belongs to.
