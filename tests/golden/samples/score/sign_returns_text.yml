edits:
- [return 1.0, return '+1']
todo: 2
score: 6
message: |
  TODO 2, perceptron.py: sign gives the wrong result
    call      sign(2.5)
    expected  1
    yours     '+1'
    trace     line 24: returns '+1'
  The type is wrong: result should be a number, but it is a string.
found_by: wrong_type
