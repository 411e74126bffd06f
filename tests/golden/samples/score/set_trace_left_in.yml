bodies:
  dot: |
    import pdb; pdb.set_trace()
    return w[0] * x[0] + w[1] * x[1] + b
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:15: dot stops in the debugger
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 15   import pdb; pdb.set_trace()
  Nobody can type during the check. Take this stop out when you have finished with it.
found_by: error
