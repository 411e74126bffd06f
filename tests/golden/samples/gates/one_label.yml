exercise: gates
bodies:
  is_linearly_separable: |
    plus = [x for x, y in zip(X, Y) if y == 1]
    minus = [x for x, y in zip(X, Y) if y == -1]
    return fits_in_half_plane([(p[0] - n[0], p[1] - n[1]) for p, n in zip(plus, minus)])
todo: 4
score: 4
message: |
  TODO 4, gates.py: is_linearly_separable gives the wrong result
    call      is_linearly_separable([(0, 0), (1, 1), (2, 2)], [1, -1, 1])
    expected  False
    yours     True
  The classes are paired off one to one, as by zip. Every +1 point needs an arrow from every -1 point.
found_by: known_mistake
