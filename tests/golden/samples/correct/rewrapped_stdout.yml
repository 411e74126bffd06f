edits:
- - |
    N_POINTS = 4
  - |
    import io
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')
    N_POINTS = 4
todo:
score: 7
message: |
  passed
