edits:
- - |
    N_POINTS = 4
  - |
    from collections import deque
    N_POINTS = 4
- ['w, b = [0.0, 0.0]', 'w, b = deque([0.0, 0.0])']
- ['w[:], b', 'list(w), b']
- ['w, b, wrong = train', '_, b, wrong = train']
todo:
score: 7
message: |
  passed
