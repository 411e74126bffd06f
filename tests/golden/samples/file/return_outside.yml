edits:
- - "    return score\n"
  - |
    return score
todo: 0
score: 0
message: |
  perceptron.py:18: SyntaxError: …
    line 18   return score
  Check this line's indentation: it decides which function or loop the line belongs to.
