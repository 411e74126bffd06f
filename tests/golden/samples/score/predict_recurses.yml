edits:
- ['score = dot(w, b, x)', 'score = predict(w, b, x)']
todo: 3
score: 6
message: |
  TODO 3, perceptron.py:28: predict raised RecursionError: maximum recursion depth exceeded
    call      predict([1.0, 1.0], -1.5, (0.0, 1.0))
    line 28   score = predict(w, b, x)
    where     w = [1.0, 1.0], b = -1.5, x = (0.0, 1.0)
  A function calls itself without end (infinite recursion).
found_by: error
