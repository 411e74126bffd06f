edits:
- ['score = dot(w, b, x)', score = dot]
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:29: predict raised TypeError: '<' not supported between instances of 'function' and 'int'
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 29   return sign(score)
  One of the values here is a function or method itself, and not the result of calling it.
  predict ignores its argument w: it never uses it.
found_by: error, unused_parameter
