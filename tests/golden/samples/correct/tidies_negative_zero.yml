edits:
- ['{-bias / weights[0]:.4f}', '{(0 - bias) / weights[0] + 0.0:.4f}']
todo:
score: 7
message: |
  passed
