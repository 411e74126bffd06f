exercise: gates
bodies:
  train: |
    w, b, counts = [0.0] * len(X[0]), 0.0, []
    while len(counts) < max_epochs and 0 not in counts:
        counts.append(0)
        for x, y in zip(X, Y):
            if classify(w, b, x) != y:
                w = [wj + rate * y * xj for wj, xj in zip(w, x)]
                b += rate * y
                counts[-1] += 1
    return w, b, counts
todo: 2
score: 4
message: |
  TODO 2, gates.py:31: train gives the wrong result
    call      train([(2, 3), (-1, 4)], [-1, 1], Fraction(1, 3), 20), with each number as text
    expected  ('-1', '1/3', '0')   that is (w[0], w[1], b)
    yours     ('-1.0', '0.33333333333333326', '0.0')
  With a Fraction rate, the weights must stay Fractions. Start from the int 0, not 0.0.
