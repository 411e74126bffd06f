bodies:
  dot: |
    products = [w[j] * x[j] for j in range(len(w))]
    return b + products
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:16: dot raised TypeError: unsupported operand type(s) for +: 'float' and 'list'
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 16   return b + products
    where     b = 0.5, products = [10.0, 21.0]
  One side of this + is a number, and the other a whole list.
found_by: error
