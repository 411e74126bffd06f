edits:
- ['w[j] * x[j]', 'w[j]']
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     5.5
    trace     line 15: score = 0.5
              line 16, pass 1: j = 0, score = 2.5
              line 16, pass 2: j = 1, score = 5.5
  dot ignores its argument x: it never uses it.
found_by: unused_parameter
