edits:
- [2 mistakes, '{sum(predict(old_w, old_b, x) != y for x, y in zip(X_XOR, Y_XOR))}
    mistakes']
todo:
score: 7
message: |
  passed
