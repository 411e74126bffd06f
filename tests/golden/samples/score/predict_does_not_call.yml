edits:
- ['score = dot(w, b, x)', score = dot]
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:29: predict raised TypeError: '<' not supported between instances of 'function' and 'int'
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 29   return sign(score)
  A function or method is used here as a value. It is called only where parentheses follow its name.
  predict ignores its argument w: it never uses it.
  The error arose inside sign, which passed its own checks.
