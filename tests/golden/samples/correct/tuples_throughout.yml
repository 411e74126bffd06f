edits:
- - "    wrong = 0\n"
  - "    w = list(w)\n    wrong = 0\n"
- ['return w, b, wrong', 'return tuple(w), b, wrong']
- ['w, b = [0.0, 0.0], 0.0', 'w, b = (0, 0), 0']
todo:
score: 7
message: |
  passed
