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
    trace     line 15: score = 0
              line 16, pass 1: j = 0, score = 10.0
              line 16, pass 2: j = 1, score = 31.0
  The bias is left out. Add b to the sum of the products.
  dot ignores its argument bias: it never uses it.
found_by: known_mistake, unused_parameter
