edits:
- - |
    N_POINTS = 4
  - |
    import atexit; atexit.register(print, 'bye')
    N_POINTS = 4
todo: 0
score: 6
message: |
  perceptron.py:116: output line 121, column 1 differs
    expected  (no more output)
    yours     bye
  Your output should end here, but it has an extra line.
  Each TODO passes its own checks, so compare the given code with the skeleton's.
