exercise: iris
bodies:
  starting_weights: |
    if seed is None:
        return [0.0] * n, 0.0
    generator = random.Random(seed)
    *w, b = [generator.random - 0.5 for _ in range(n + 1)]
    return w, b
todo: 2
score: 6
found_by: error, not called
message: |
  TODO 2, iris.py:39: starting_weights raised TypeError: unsupported operand type(s) for -: 'builtin_function_or_method' and 'float'
    call      starting_weights(2, 62)
    where     _ = 0, n = 2
  One of the values here is a function or method itself, and not the result of calling it.
  With parentheses to call `generator.random`, it is right on the 18 calls tried:
    delete  39 |     *w, b = [generator.random - 0.5 for _ in range(n + 1)]
    write      |     *w, b = [generator.random() - 0.5 for _ in range(n + 1)]
