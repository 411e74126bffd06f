edits:
- - |
    N_POINTS = 4
  - |
    shown = 0
    N_POINTS = 4
- - "    shown = 0\n    for"
  - "    global shown\n    for"
todo:
score: 7
message: |
  passed
