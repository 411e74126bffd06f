edits:
- - |
    N_POINTS = 4
  - |
    VERBOSE = locals().get('VERBOSE', 0)
    assert 'VERBOSE' in locals()
    N_POINTS = 4
todo:
score: 7
message: |
  passed
