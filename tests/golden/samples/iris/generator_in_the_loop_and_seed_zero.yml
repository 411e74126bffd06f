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
  TODO 2, iris.py:40: starting_weights gives the wrong result
    call      starting_weights(2, 62)
    expected  ([0.42799156587767, -0.32697310995196], 0.47062892328782)   that is (w, b)
    yours     ([0.42799156587767, 0.42799156587767], -0.32697310995196)
    line 40   generator = random.Random(seed)
  With line 40 moved out of the loop at line 39, to just before it, this call and most others come out right. Another fault remains.
