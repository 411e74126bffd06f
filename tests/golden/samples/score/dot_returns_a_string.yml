edits:
- - "    return score\n"
  - "    return str(score)\n"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:18: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     '31.5'
    line 18   return str(score)
  The type is wrong: result should be a number, but it is a string.
  With `score` in place of `str(score)` on line 18, dot passes every check.
