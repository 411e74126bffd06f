edits:
- - |
    N_POINTS = 4
  - |
    import os
    def print(*a, end='\n'):
        text = ' '.join(map(str, a)) + end
        logging.getLogger('out').warning('%s', text)
    N_POINTS = 4
- - |
    N_FEATURES = 2
  - |
    N_FEATURES = 2
    import logging
    h = logging.StreamHandler(sys.stdout)
    h.terminator = ''
    logging.getLogger('out').addHandler(h)
todo:
score: 7
message: |
  passed
