exercise: gates
bodies:
  is_linearly_separable: |
    plus = list(zip(X, Y))
    for pair in plus:
        if pair[1] == -1:
            plus.remove(pair)
    minus = [x for x, y in zip(X, Y) if y == -1]
    return fits_in_half_plane([(p[0] - n[0], p[1] - n[1]) for p, _ in plus for n in minus])
todo: 4
score: 4
message: |
  TODO 4, gates.py: is_linearly_separable gives the wrong result
    call      is_linearly_separable([(3, 4), (0, 1)], [-1, -1])
    expected  True
    yours     False
    trace     line 56: plus = [((3, 4), -1), ((0, 1), -1)]
              line 57, pass 1: pair = ((3, 4), -1), plus = [((0, 1), -1)]
              lines 60-61: minus = [(3, 4), (0, 1)], fits_in_half_plane gives False
  It fails only where all the points have one label. Such points are separable.
found_by: note_of_the_case
