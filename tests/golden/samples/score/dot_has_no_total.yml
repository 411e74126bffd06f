edits:
- - "    score = b\n"
  - ''
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:16: dot raised UnboundLocalError: cannot access local variable 'score' where it is not associated with a value
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 16   score += w[j] * x[j]
    where     w = [2.0, 3.0], j = 0, x = (5.0, 7.0)
  No line of this function has given the variable a value yet.
  dot ignores its argument b: it never uses it.
found_by: error, unused_parameter
