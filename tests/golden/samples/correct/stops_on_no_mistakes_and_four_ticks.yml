edits:
- ['if wrong == 0:', 'if not wrong and all(predict(w, b, x) == y for x, y in zip(X_AND,
    Y_AND)):']
todo:
score: 7
message: |
  passed
