edits:
- ['score = dot(w, b, x)', 'score = dot(w, x, b)']
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:28: predict raised TypeError: 'float' object is not subscriptable
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    where     score = (0.0, 1.0), w = [1.0, 1.0], j = 0, x = -1.5, in dot
  A single number is used here as if it were a list.
  The error arose inside dot, which passed its own checks.
  With `dot(w, b, x)` in place of `dot(w, x, b)`, it is right on the 29 calls tried:
    delete  28 |     score = dot(w, x, b)
    write      |     score = dot(w, b, x)
found_by: error, error_inside_a_sound_function, wrong operator or number
