edits:
- [return sign(score), 'return dict(zip(X_AND, Y_AND))[x]']
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:29: predict raised KeyError: (5.0, 1.0)
    call      predict([2.0, -3.0], 0.5, (5.0, 1.0))
    line 29   return dict(zip(X_AND, Y_AND))[x]
    where     x = (5.0, 1.0)
  The dict has no such key.
  Line 28 sets score, which no line of predict ever uses.
found_by: error, unused_variable
