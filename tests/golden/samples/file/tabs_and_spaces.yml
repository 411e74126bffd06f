edits:
- - "        return -1.0\n"
  - "        val = 0\n\treturn -1.0\n"
todo: 0
score: 0
message: |
  perceptron.py:24: TabError: inconsistent use of tabs and spaces in indentation
    line 24   return -1.0
  The indentation mixes tabs and spaces. Use four spaces for each level.
