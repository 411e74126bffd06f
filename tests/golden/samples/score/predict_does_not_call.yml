edits:
- ['score = dot(w, b, x)', score = dot]
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:29: predict raised TypeError: …
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 29   return sign(score)
  The error arose inside sign, which passed its checks. Check the arguments that this line gives it, and their order.
  A function or method is used here without being called. Put parentheses after its name, with its arguments inside.
