exercise: digits
bodies:
  learn: |
    w, b = model
    if y * score(model, x) <= 0:
        for j in range(len(w)):
            w[j] += y * x[j]
    return w, b
todo: 2
score: 6
message: |
  TODO 2, digits.py:38: learn gives the wrong result
    call      learn(([1, 2], 5), (3, 4), -1)
    expected  ([-2, -2], 4)   that is (w, b)
    yours     ([-2, -2], 5)
  The update of the bias is missing: b is never updated. On each mistake, add y.
