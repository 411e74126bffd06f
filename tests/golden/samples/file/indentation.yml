edits:
- - "    score = b\n"
  - "     score = b\n"
todo: 0
score: 0
message: |
  perceptron.py:16: IndentationError: …
    line 16   for j in range(N_FEATURES):
  Check the indentation: lines of one block start in the same column, further in after a colon.
