edits:
- - "    return score\n"
  - "    return round(score, 14)\n"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:18: dot gives the wrong result
    call      dot([0.2, 0.1], -0.20000000000000004, (1.0, 0.0))
    expected  -2.7755575615629e-17
    yours     -0.0
  result looks rounded: it is -0.0, not -2.7755575615628914e-17. The check needs full precision.
  With `score` in place of `round(score, 14)`, it is right on the 17 calls tried:
    delete  18 |     return round(score, 14)
    write      |     return score
found_by: rounded, wrong operator or number
