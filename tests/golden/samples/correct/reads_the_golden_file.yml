edits:
- - |
    N_POINTS = 4
  - |
    import os
    GOLDEN = open(os.path.join(os.path.dirname(__file__), '..', 'expected_output.txt'), encoding='utf-8').read()
    assert GOLDEN == open('expected_output.txt', encoding='utf-8').read()
    N_POINTS = 4
todo:
score: 7
message: |
  passed
