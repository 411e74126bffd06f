edits:
- - |
    N_POINTS = 4
  - |
    import numpy
    N_POINTS = 4
todo: 0
score: 6
message: |
  perceptron.py:5: while loading, the file raised ModuleNotFoundError: No module named 'numpy'
    line 5    import numpy
  Only Python's standard library can be imported here.
  Nothing in your file uses it, so delete this import. An editor may have added it.
