exercise: digits
bodies:
  classify: |
    scores = [score(model, x) for model in models]
    return scores.index(max(scores)) + 1
todo: 6
score: 6
message: |
  TODO 6, digits.py:80: classify gives the wrong result
    call      classify([([1, 0], 0), ([0, 1], 0), ([1, 1], -9)], (2, 5))
    expected  1
    yours     2
  With `scores.index(max(scores))` in place of `scores.index(max(scores)) + 1`, it is right on the 31 calls tried:
    delete  80 |     return scores.index(max(scores)) + 1
    write      |     return scores.index(max(scores))
found_by: wrong operator or number
