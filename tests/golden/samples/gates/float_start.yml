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
  TODO 2, gates.py: train gives the wrong result
    call      train([(2, 3), (-1, 4)], [-1, 1], Fraction(1, 3), 20), with each number as text
    expected  ('-1', '1/3', '0')   that is (w[0], w[1], b)
    yours     ('-1.0', '0.33333333333333326', '0.0')
    trace     line 32: w = [0.0, 0.0], b = 0.0, counts = []
              line 33, pass 1: counts = [2], classify gives -1, w = [-1.0, 0.333333], b = 0.0
              line 33, pass 2: counts = [2, 0], classify gives 1
  With a Fraction rate, the weights must stay Fractions. Adding one to 0.0 gives a float; adding it to the int 0 does not.
found_by: note_of_the_case
