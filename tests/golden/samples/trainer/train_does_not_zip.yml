edits:
- - "for i in range(N_POINTS):\n        if"
  - "for i, y in X, Y:\n        if"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:34: train_one_epoch raised ValueError: too many values to unpack (expected 2, got 4)
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
              Y = (1.0, -1.0, 1.0, 1.0)   (the first mistake is at point 1)
    line 34   for i, y in X, Y:
    where     X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0)), Y = (1.0, -1.0, 1.0, 1.0)
  With a comma, the loop goes over the whole lists, one after the other. zip() pairs their items.
found_by: error
