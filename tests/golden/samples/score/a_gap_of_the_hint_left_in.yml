bodies:
  predict: |
    score = dot(w, b, x)
    return ___(score)
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:29: predict raised NameError: name '___' is not defined
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 29   return ___(score)
    where     score = -0.5
  ___ marks a gap in a hint. Put your own code in its place.
found_by: error
