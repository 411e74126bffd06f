edits:
- - |
    import sys
  - |
    import pandas, math, sys
- [val < 0, val < math.floor(0.5)]
todo: 0
score: 6
message: |
  perceptron.py:3: while loading, the file raised ModuleNotFoundError: No module named 'pandas'
    line 3    import pandas, math, sys
  Only Python's standard library can be imported here.
  Nothing in your file uses it, so delete this import. An editor may have added it.
