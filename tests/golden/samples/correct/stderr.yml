edits:
- - "    score = b\n"
  - "    print('debug', file=sys.stderr)\n    score = b\n"
todo:
score: 7
message: |
  passed
