edits:
- - |
    N_POINTS = 4
  - |
    import os
    def print(*a, end='\n'):
        text = ' '.join(map(str, a)) + end
        sys.__stdout__.write(text)
    N_POINTS = 4
todo:
score: 7
message: |
  passed
