exercise: layers
bodies:
  with_product: |
    return x + [x[0] * x[1]]
todo: 5
score: 6
message: |
  TODO 5, layers.py:65: with_product raised TypeError: can only concatenate tuple (not "list") to tuple
    call      with_product((2, 5))
    line 65   return x + [x[0] * x[1]]
    where     x = (2, 5)
