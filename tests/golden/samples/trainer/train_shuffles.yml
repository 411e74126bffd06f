edits:
- - |
    N_POINTS = 4
  - |
    import random
    N_POINTS = 4
- - "for i in range(N_POINTS):\n        if"
  - "for i in random.Random(1).sample(range(4), 4):\n        if"
todo: 4
score: 6
message: |
  TODO 4, perceptron.py: train_one_epoch gives the wrong result
    call      train_one_epoch([1/30, -1/70], 1/90, X, Y)
              X = ((1/3, 0.7), (-1.3, 0.4), (0.9, -2/7), (0.6, 1.1))
              Y = (-1.0, 1.0, 1.0, -1.0)
    expected  ([-0.1, -0.18285714285714], 0.011111111111111, 4)   that is (w, b, mistakes)
    yours     ([-0.13, -0.044285714285714], 0.011111111111111, 2)
    trace     line 35, pass 1: i = 1, predict gives -1.0, w = [-0.0966667, 0.0257143], b = 0.111111, wrong = 1
              [2 more rows]
              line 35, pass 4: i = 3, predict gives -1.0
  w[0] should be -0.1, not -0.13; w[1] should be -0.18285714285714, not -0.044285714285714; mistakes should be 4, not 2.
