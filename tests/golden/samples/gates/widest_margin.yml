exercise: gates
bodies:
  update_bound: |
    points = [(*x, 1) for x in X]
    r2 = max(sum(v * v for v in p) for p in points)
    m = max(y * sum(a * c for a, c in zip(u, p)) for p, y in zip(points, Y))
    return r2 * sum(a * a for a in u) / m ** 2
todo: 5
score: 4
message: |
  TODO 5, gates.py:65: update_bound gives the wrong result
    call      update_bound([(3, 3), (4, 3), (1, 1)], [1, 1, -1], (1, 2, -5))
    expected  195.0
    yours     31.2
  With `min` in place of `max`, it is right on the 17 calls tried:
    delete  65 |     m = max(y * sum(a * c for a, c in zip(u, p)) for p, y in zip(points, Y))
    write      |     m = min(y * sum(a * c for a, c in zip(u, p)) for p, y in zip(points, Y))
found_by: wrong operator or number
