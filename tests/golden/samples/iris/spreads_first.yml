exercise: iris
bodies:
  z_scaling: |
    columns = list(zip(*X))
    return [statistics.pstdev(c) or 1.0 for c in columns], [statistics.fmean(c) for c in columns]
todo: 1
score: 6
message: |
  TODO 1, iris.py: z_scaling gives the wrong result
    call      z_scaling([(1.0, 10.0), (5.0, 20.0)])
    expected  ([3.0, 15.0], [2.0, 5.0])   that is (means, spreads)
    yours     ([2.0, 5.0], [3.0, 15.0])
    trace     line 31: columns = [(1.0, 5.0), (10.0, 20.0)]
  The right values come back in the wrong order. It must return 2 values, (means, spreads).
found_by: wrong_type
