edits:
- - |
    N_POINTS = 4
  - |
    import os
    def print(*a, end='\n'):
        text = ' '.join(map(str, a)) + end
        os.write(1, text.encode())
    N_POINTS = 4
todo:
score: 7
message: |
  passed
