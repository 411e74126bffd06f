edits:
- ['!= Y[i]:', '!= Y[X.index(X[i])]:']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py:32: train_one_epoch gives the wrong result
    call      train_one_epoch([0.7, 0.2], 0.3, ((1.0, 2.0),) * 4, (1.0, -1.0, 1.0, -1.0))
    expected  ([0.5, -0.2], 0.1, 2)   that is (w, b, mistakes)
    yours     ([0.7, 0.2], 0.3, 0)
  It fails only where a point occurs more than once. Pair each point with its label by position.
  w is one of the arguments, returned unchanged, wherever it is wrong. Return the new value that you compute.
