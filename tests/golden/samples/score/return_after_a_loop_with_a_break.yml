bodies:
  dot: |
    if w:
        total = b * b
        for j in range(len(w)):
            if j < 5:
                total += w[j] + x[j]
            else:
                break
        return total
    else:
        return b
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     17.25
    trace     line 16: total = 0.25
              line 17, pass 1: j = 0, total = 7.25
              line 17, pass 2: j = 1, total = 17.25
              line 22: returns 17.25
