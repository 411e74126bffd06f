bodies:
  dot: |
    total = 1
    for j in range(1, len(w)):
        total += w[j] * x[j]
    return total
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     22.0
    trace     line 15: total = 1
              line 16, pass 1: j = 1, total = 22.0
  dot ignores its argument b: it never uses it.
found_by: unused_parameter
