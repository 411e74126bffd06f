exercise: gates
bodies:
  update_bound: |
    points = [list(x) + [1] for x in X]
    r2 = max(sum(v * v for v in p) for p in points)
    scores = []
    for p, y in zip(points, Y):
        s = 0
        for j in range(len(u)):
            s += u[j] * p[j]
        scores.append(y * s)
    u2 = sum(v * v for v in u)
    return r2 * u2 / max(scores) ** 2
todo: 5
score: 4
message: |
  TODO 5, gates.py:72: update_bound gives the wrong result
    call      update_bound([(3, 3), (4, 3), (1, 1)], [1, 1, -1], (1, 2, -5))
    expected  195.0
    yours     31.2
  With `min` in place of `max`, it is right on the 17 calls tried:
    delete  72 |     return r2 * u2 / max(scores) ** 2
    write      |     return r2 * u2 / min(scores) ** 2
found_by: wrong operator or number
