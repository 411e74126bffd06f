edits:
- - "    score = b\n"
  - "     score = b\n"
todo: 0
score: 0
message: |
  perceptron.py:16: IndentationError: unindent does not match any outer indentation level
    line 16   for j in range(N_FEATURES):
  The lines of one block must start in the same column, and further in after a colon.
  Python names the first line that does not fit. The slip can also be in the line above it.
