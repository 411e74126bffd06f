edits:
- ['(w, b, X, Y):', '(w, b, X=X_AND, Y=Y_AND, *, rate=ALPHA):']
- ['(w, b, X_AND, Y_AND)', '(w, b)']
todo:
score: 7
message: |
  passed
