edits:
- ['def sign(val):', 'def sign(val: Real):']
todo: 0
score: 6
message: |
  perceptron.py:21: while loading, the file raised NameError: …
    line 21   def sign(val: Real):
  Real is not defined here: nothing gives it a value before this line. The names in sign are: val.
