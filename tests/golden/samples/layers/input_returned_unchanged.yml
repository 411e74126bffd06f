exercise: layers
bodies:
  with_product: |
    features = list(x)
    features.append(x[0] * x[1])
    return x
todo: 5
score: 6
message: |
  TODO 5, layers.py:67: with_product gives the wrong result
    call      with_product((2, 5))
    expected  [2, 5, 10]
    yours     (2, 5)
  With `features` in place of `x`, it is right on the 9 calls tried:
    delete  67 |     return x
    write      |     return features
found_by: wrong name
