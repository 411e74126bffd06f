edits:
- - |
    def dot(w, b, x):
        score = b
  - |
    def dot(w, bias, x):
        score = 0
- ['score = dot(w, b, x)', 'score = dot(x=x, bias=b, w=w)']
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     31.0
  The bias is left out. Add b to the sum of the products.
found_by: known_mistake
