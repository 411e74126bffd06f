edits:
- ['"Dataset:"', “Dataset:”]
todo: 0
score: 0
message: |
  perceptron.py:50: SyntaxError: invalid character '“' (U+201C)
    line 50   print(“Dataset:”)
  "“" (U+201C LEFT DOUBLE QUOTATION MARK) is not Python. Retype it as a plain keyboard character.
