exercise: layers
bodies:
  relu: |
    return abs(z)
todo: 1
score: 6
message: |
  TODO 1, layers.py:28: relu gives the wrong result
    call      relu(-0.25)
    expected  0.0
    yours     0.25
    line 28   return abs(z)
  A negative number loses its sign, as with abs(). It must give 0.
found_by: known_mistake
