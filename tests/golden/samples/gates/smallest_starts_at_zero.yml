exercise: gates
bodies:
  update_bound: |
    points = [(*x, 1) for x in X]
    least = 0
    for p, y in zip(points, Y):
        m = y * sum(a * c for a, c in zip(u, p))
        if m < least:
            least = m
    return max(sum(v * v for v in p) for p in points) * sum(v * v for v in u) / least**2
todo: 5
score: 4
message: |
  TODO 5, gates.py:69: update_bound raised ZeroDivisionError: division by zero
    call      update_bound([(1,), (-1,)], [1, -1], (1, 0))
    line 69   return max(sum(v * v for v in p) for p in points) * sum(v * v for v in u) / least**2
    where     p = (-1, 1), points = [(1, 1), (-1, 1)], u = (1, 0), least = 0
  This line divides by a value that is zero here.
  least is still 0, as at its start: line 68 never ran, because `m < least` was never true.
  With `least = float('inf')` in place of `least = 0` on line 64, update_bound passes every check.
