edits:
- - |
    N_POINTS = 4
  - |
    import os
    def print(*a, end='\n'):
        text = ' '.join(map(str, a)) + end
        OUT.write(text)
    N_POINTS = 4
- - |
    N_FEATURES = 2
  - |
    N_FEATURES = 2
    OUT = open(1, 'w', encoding='utf-8')
todo:
score: 7
message: |
  passed
