exercise: layers
bodies:
  with_product: |
    return list(x).append(x[0] * x[1])
todo: 5
score: 6
message: |
  TODO 5, layers.py:65: with_product gives the wrong result
    call      with_product((2, 5))
    expected  [2, 5, 10]
    yours     None
    line 65   return list(x).append(x[0] * x[1])
  with_product returns None here, from line 65.
  Line 65 keeps the result of append, which is None: append() changes the list in place.
found_by: returns_nothing, keeps_none
