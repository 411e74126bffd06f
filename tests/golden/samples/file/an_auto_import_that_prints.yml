edits:
- - |
    import sys
  - |
    import sys
    from this import s
todo: 0
score: 6
message: |
  perceptron.py:4: the file prints extra output while it loads
    line 4    from this import s
  Importing this module prints. An editor may have added the line by itself.
