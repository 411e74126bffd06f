exercise: gates
bodies:
  fits_in_half_plane: |
    for e in arrows:
        if all(e[0]*a[1] - e[1]*a[0] > 0 or (e[0]*a[1] == e[1]*a[0] and e[0]*a[0] + e[1]*a[1] > 0) for a in arrows):
            return True
    return False
todo: 3
score: 4
message: |
  TODO 3, gates.py: fits_in_half_plane gives the wrong result
    call      fits_in_half_plane([])
    expected  True
    yours     False
    trace     line 53: returns False
  With no arrows there is no edge to try, but the answer is True. Treat that case first.
  The loop at line 50 never ran: `arrows` was empty, with arrows = [].
found_by: known_mistake, loop_never_ran
