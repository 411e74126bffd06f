edits:
- [return 1.0, return val / abs(val)]
todo: 2
score: 6
message: |
  TODO 2, perceptron.py:24: sign raised ZeroDivisionError: division by zero
    call      sign(0.0)
    line 24   return val / abs(val)
    where     val = 0.0
  This line divides by a value that is zero here.
found_by: error
