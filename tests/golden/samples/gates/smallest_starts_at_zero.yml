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
  TODO 5, gates.py:64: update_bound raised ZeroDivisionError: division by zero
    call      update_bound([(1,), (-1,)], [1, -1], (1, 0))
    line 69   return max(sum(v * v for v in p) for p in points) * sum(v * v for v in u) / least**2
    where     p = (-1, 1), points = [(1, 1), (-1, 1)], u = (1, 0), least = 0
  This line divides by a value that is zero here.
  With `least = float('inf')` in place of `least = 0`, it is right on the 17 calls tried:
    delete  64 |     least = 0
    write      |     least = float('inf')
found_by: error, wrong operator or number
