edits:
- - "    return score\n"
  - ''
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:17: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     None
    line 17   score += w[j] * x[j]
  dot returns nothing (None) here: it reaches its end without a return.
  With `return score` added at the end, after line 17, dot passes every check.
