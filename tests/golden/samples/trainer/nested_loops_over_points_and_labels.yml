bodies:
  train_one_epoch: |
    wrong = 0
    for x in X:
        for y in Y:
            if predict(w, b, x) != y:
                w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
                b += ALPHA * y
                wrong += 1
    return w, b, wrong
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:34: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, -1.0)   (no point is a mistake)
    expected  ([3.0, -5.0], 0.5, 0)   that is (w, b, mistakes)
    yours     ([1.75, -3.05], 0.5, 6)
  It updates the weights although every point here is already right.
  With one loop over the pairs in place of the nested loops, it is right on the 32 calls tried:
    delete  34 |     for x in X:
    delete  35 |         for y in Y:
    write      |     for x, y in zip(X, Y):
found_by: exercise_s_rule, nested loops over two lists
