edits:
- - |
    N_POINTS = 4
  - |
    import math
    N_POINTS = 4
- - "    return score\n"
  - "    return math.fsum([w[0] * x[0], w[1] * x[1], b])\n"
todo:
score: 7
message: |
  passed
