edits:
- - "    return score\n"
  - "    return w·x + b\n"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:18: dot raised NameError: name 'w·x' is not defined
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 18   return w·x + b
    where     w = [2.0, 3.0], x = (5.0, 7.0), b = 0.5
  The middle dot · is mathematical notation, not Python, so this is read as one unknown name.
  Multiply the two lists item by item with *, and add up the products.
found_by: error
