bodies:
  dot: |
    print('w is', w, file=sys.stderr)
    return w[0] * x[0] + b
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     10.5
    stderr    w is [2.0, 3.0]
  Only the first feature counts; w[1] * x[1] is missing.
found_by: known_mistake
