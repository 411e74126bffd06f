edits:
- [wrong == 0, wrong = 0]
todo: 0
score: 0
message: |
  perceptron.py:87: SyntaxError: invalid syntax. Maybe you meant '==' or ':=' instead of '='?
    line 87   if wrong = 0:
  A single = assigns. To compare, write ==, >=, <= or !=.
