edits:
- ['w, b, wrong = train', '_, b, wrong = train']
- - "            b += ALPHA * Y[i]\n"
  - ''
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([3.0, -5.0], 0.5, X, Y)
              X = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (1.5, 6.5))
              Y = (-1.0, -1.0, 1.0, 1.0)   (only point 4 is a mistake)
    expected  ([3.15, -4.35], 0.6, 1)   that is (w, b, mistakes)
    yours     ([3.15, -4.35], 0.5, 1)
  The update of the bias is missing: b is never updated. The rule adds ALPHA * y to b.
found_by: exercise_s_rule
