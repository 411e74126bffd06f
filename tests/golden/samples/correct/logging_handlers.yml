edits:
- - |
    N_POINTS = 4
  - |
    import logging.handlers
    logging.getLogger('p').addHandler(logging.handlers.BufferingHandler(9))
    N_POINTS = 4
todo:
score: 7
message: |
  passed
