exercise: gates
bodies:
  fits_in_half_plane: |
    if arrows[0] == (0, 0):
        return False
    for e in arrows:
        if all(e[0]*a[1] - e[1]*a[0] > 0 or (e[0]*a[1] == e[1]*a[0] and e[0]*a[0] + e[1]*a[1] > 0) for a in arrows):
            return True
    return False
todo: 3
score: 4
message: |
  TODO 3, gates.py:50: fits_in_half_plane raised IndexError: list index out of range
    call      fits_in_half_plane([])
    line 50   if arrows[0] == (0, 0):
    where     arrows = []
  An index is out of range: arrows has 0 items, so no index 0.
  Of the calls tried, only those with an empty list or tuple fail.
found_by: error, note_of_the_case
