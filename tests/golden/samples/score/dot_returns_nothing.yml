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
  dot returns nothing (None) here: it reaches its end without a return.
  With `return score` added at the end, it is right on the 17 calls tried:
    after   17 |         score += w[j] * x[j]
    write      |     return score
found_by: returns_nothing, return missing
