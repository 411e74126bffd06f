edits:
- ['b += ALPHA * Y[i]', 'b += ALPHA * ((Y[i] + Y[i]) / 2)']
todo:
score: 7
message: |
  passed
