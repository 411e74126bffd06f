edits:
- - "    return score\n"
  - "    return round(score, 4)\n"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:18: dot gives the wrong result
    call      dot([1/3, -2/7], 1/9, (0.7, 1.3))
    expected  -0.026984126984127
    yours     -0.027
  result looks rounded: it is -0.027, not -0.026984126984127027. The check needs full precision.
  With `score` in place of `round(score, 4)`, it is right on the 17 calls tried:
    delete  18 |     return round(score, 4)
    write      |     return score
found_by: rounded, wrong operator or number
