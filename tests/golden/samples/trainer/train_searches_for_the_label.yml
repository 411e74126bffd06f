edits:
- ['!= Y[i]:', '!= Y[X.index(X[i])]:']
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([0.7, 0.2], 0.3, ((1.0, 2.0),) * 4, (1.0, -1.0, 1.0, -1.0))
    expected  ([0.5, -0.2], 0.1, 2)   that is (w, b, mistakes)
    yours     ([0.7, 0.2], 0.3, 0)
    trace     line 33: wrong = 0
              line 34, pass 1: i = 0, predict gives 1.0
              line 34, pass 2: i = 1, predict gives 1.0
              line 34, pass 3: i = 2, predict gives 1.0
              line 34, pass 4: i = 3, predict gives 1.0
  It fails only where a point occurs more than once. A point's label is the one at the same position.
found_by: note_of_the_case
