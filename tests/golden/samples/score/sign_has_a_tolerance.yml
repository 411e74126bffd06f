edits:
- [val < 0, val < -1e-12]
todo: 2
score: 6
message: |
  TODO 2, perceptron.py: sign gives the wrong result
    call      sign(-1e-300)
    expected  -1
    yours     1.0
  A tiny negative value gets +1, as with a tolerance (epsilon) or rounding. Compare val with exactly 0.
found_by: known_mistake
