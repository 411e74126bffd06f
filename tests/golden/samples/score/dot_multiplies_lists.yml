edits:
- ['w[j] * x[j]', w * x]
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:17: dot raised TypeError: can't multiply sequence by non-int of type 'tuple'
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 17   score += w * x
    where     score = 0.5, w = [2.0, 3.0], x = (5.0, 7.0)
  One of the values here is a whole list, where a single number is needed.
found_by: error
