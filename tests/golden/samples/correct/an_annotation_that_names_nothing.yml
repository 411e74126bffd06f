edits:
- ['def sign(val):', 'def sign(val: Real):']
todo:
score: 7
message: |
  passed
