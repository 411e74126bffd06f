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
  The type is wrong: result should be a number, but it is a string.
  With `score` in place of `str(score)`, it is right on the 17 calls tried:
    delete  18 |     return str(score)
    write      |     return score
found_by: wrong_type, wrong operator or number
