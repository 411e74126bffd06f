edits:
- ['w, b, wrong = train', '_, b, wrong = train']
todo:
score: 7
message: |
  passed
