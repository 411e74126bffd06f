edits:
- ['score = dot(w, b, x)', 'score = dot(w, x, b)']
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:28: predict raised TypeError: …
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 28   score = dot(w, x, b)
    where     score = (0.0, 1.0), w = [1.0, 1.0], j = 0, x = -1.5, in dot
  The error arose inside dot, which passed its checks. Check the arguments that this line gives it, and their order.
  A single number is used as if it were a list. Check what each name holds.
