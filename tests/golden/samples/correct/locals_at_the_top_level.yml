edits:
- - |
    N_POINTS = 4
  - |
    RATE = 1
    TEXT = '{RATE}'.format(**locals())
    NAMES = dir()
    N_POINTS = 4
todo:
score: 7
message: |
  passed
