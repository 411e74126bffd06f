exercise: iris
bodies:
  starting_weights: |
    if not seed:
        return [0.0] * n, 0.0
    w = []
    for _ in range(n):
        generator = random.Random(seed)
        w.append(generator.random() - 0.5)
    return w, generator.random() - 0.5
todo: 2
score: 6
message: |
  TODO 2, iris.py: starting_weights gives the wrong result
    call      starting_weights(2, 62)
    expected  ([0.42799156587767, -0.32697310995196], 0.47062892328782)   that is (w, b)
    yours     ([0.42799156587767, 0.42799156587767], -0.32697310995196)
    trace     line 38: w = []
              line 39, pass 1: _ = 0, w = [0.427992]
              line 39, pass 2: _ = 1, w = [0.427992, 0.427992]
              line 42: returns ([0.427992, 0.427992], -0.326973)
  w[1] should be -0.32697310995196, not 0.42799156587767; b should be 0.47062892328782, not -0.32697310995196.
