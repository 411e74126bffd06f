exercise: layers
bodies:
  forward: |
    return [activation for w, b in layer]
todo: 3
score: 6
message: |
  TODO 3, layers.py: forward gives the wrong result
    call      forward([([2, -3, 1], 0.5), ([0.25, 1, -1], -2)], (1, 4, 0.5), float)
    expected  [-9.0, 1.75]
    yours     [<type object>, <type object>]
  result[0] is a function or method itself, and not a value.
  forward ignores its argument x: it never uses it.
found_by: wrong_type, unused_parameter
