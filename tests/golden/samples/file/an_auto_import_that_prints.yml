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
  Importing this module prints. Delete the line; an editor may have added it by itself.
