edits:
- - 'def main():'
  - "assert sign(0) == -1\ndef main():"
todo: 0
score: 6
message: |
  perceptron.py:115: while loading, the file raised AssertionError
    line 115  assert sign(0) == -1
  This assert is your own test, and its condition is false.
