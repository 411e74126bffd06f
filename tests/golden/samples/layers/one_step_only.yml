exercise: layers
bodies:
  train_neuron: |
    w, b = [0.0] * len(X[0]), 0.0
    for _ in range(steps):
        errors = [forward([(w, b)], x, sigmoid)[0] - y for x, y in zip(X, Y)]
        w = [wj - rate * sum(e * x[j] for e, x in zip(errors, X)) / len(X) for j, wj in enumerate(w)]
        b -= rate * sum(errors) / len(X)
        return w, b
todo: 7
score: 6
message: |
  TODO 7, layers.py:86: train_neuron gives the wrong result
    call      train_neuron([(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)], [1, 0, 1, 1], 0.3, 5)
    expected  ([0.56074360811446, -0.16436658808296, 0.22050201473046], 0.22481841302708)   that is (w, b)
    yours     ([0.15, 0.0, 0.075], 0.075)
  Line 86 is inside the loop at line 82, so only the first pass ever runs.
  With line 86 indented less, so outside the loop at line 82, it is right on the 13 calls tried:
    delete  86 |         return w, b
    write      |     return w, b
found_by: leaves_in_the_first_pass, indented too far
