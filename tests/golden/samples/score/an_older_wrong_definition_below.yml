edits:
- - 'def main():'
  - "def sign(val):\n    return val > 0\ndef main():"
todo: 2
score: 6
message: |
  TODO 2, perceptron.py:115: sign is defined twice, on lines 21 and 115
    call      sign(-2.5)
  Python keeps only the last one, on line 115, and that one fails.
