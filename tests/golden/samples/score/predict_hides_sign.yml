edits:
- [return sign(score), sign = sign(score); return sign]
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:29: predict raised UnboundLocalError: cannot access local variable 'sign' where it is not associated with a value
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 29   sign = sign(score); return sign
    where     score = -0.5
  Your variable sign hides the function of the same name. Rename the variable.
found_by: error
