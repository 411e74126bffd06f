edits:
- - "    wrong = 0\n"
  - "    w = list(w)\n    wrong = 0\n"
- ['w[:], b', 'w, b']
todo:
score: 7
message: |
  passed
