edits:
- - "    return score\n"
  - ''
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:14: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     None
  It returns nothing (None) here. Every path through it must reach a return with the result.
