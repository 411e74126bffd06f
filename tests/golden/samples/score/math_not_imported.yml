bodies:
  sign: |
    return math.copysign(1, val + 0.0)
todo: 2
score: 6
message: |
  TODO 2, perceptron.py:22: sign raised NameError: name 'math' is not defined
    call      sign(2.5)
    line 22   return math.copysign(1, val + 0.0)
    where     val = 2.5
  math is a module that has not been imported. Add import math at the top.
found_by: error
