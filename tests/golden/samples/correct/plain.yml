edits: []
todo:
score: 7
message: |
  passed
