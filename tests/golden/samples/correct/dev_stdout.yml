edits:
- - |
    N_POINTS = 4
  - |
    import os
    def print(*a, end='\n'):
        text = ' '.join(map(str, a)) + end
        with open('/dev/stdout', 'a', encoding='utf-8') as f: f.write(text)
    N_POINTS = 4
todo:
score: 7
message: |
  passed
