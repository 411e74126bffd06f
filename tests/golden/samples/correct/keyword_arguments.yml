edits:
- ['(w, b, X_AND, Y_AND)', '(Y=Y_AND, X=X_AND, b=b, w=w)']
todo:
score: 7
message: |
  passed
