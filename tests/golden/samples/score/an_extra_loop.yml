edits:
- - "    return score\n"
  - "    for j in range(N_FEATURES):\n        score += w[j]\n    return score\n"
todo: 1
score: 6
found_by: extra statement
message: |
  TODO 1, perceptron.py:18: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     36.5
  With lines 18 to 19 deleted, it is right on the 17 calls tried:
    delete  18 |     for j in range(N_FEATURES):
    delete  19 |         score += w[j]
