edits:
- ['(w, b, X_AND, Y_AND)', '(w, b, [list(x) for x in X_AND], list(Y_AND))']
todo:
score: 7
message: |
  passed
