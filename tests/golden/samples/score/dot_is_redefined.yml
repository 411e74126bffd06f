edits:
- - def sign(
  - "def dot(w, b, x):\n    pass\ndef sign("
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:21: dot is defined twice, on lines 14 and 21
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
  Python keeps only the last one, on line 21, and that one fails.
