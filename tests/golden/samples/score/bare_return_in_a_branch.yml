bodies:
  sign: |
    if val >= 0:
        return 1
    return
todo: 2
score: 6
message: |
  TODO 2, perceptron.py: sign gives the wrong result
    call      sign(-2.5)
    expected  -1
    yours     None
  Negative values get None: no return with a value is reached for them. Return -1.
found_by: known_mistake
