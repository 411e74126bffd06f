bodies:
  sign: |
    return 1 if val > 0 else -1
  train_one_epoch: |
    errors = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            for j in range(len(w)):
                w[j] += ALPHA * y * x[j]
            errors += 1
    return w, b, errors
  print_weights: |
    print(w, b)
todo: 2
score: 4
message: |
  TODO 2, perceptron.py:22: sign gives the wrong result
    call      sign(0.0)
    expected  1
    yours     -1
    line 22   return 1 if val > 0 else -1
  Zero gets -1, but it belongs to the positive class: sign(0) is +1.
found_by: known_mistake
