edits:
- - |
    def dot(w, b, x):
  - |
    def dot(w, x):
        b = 0
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:14: dot raised TypeError: dot() takes 2 positional arguments but 3 were given
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 14   def dot(w, x):
