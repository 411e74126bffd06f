exercise: dual
bodies:
  gram_matrix: |
    for p in X:
        lists.append([kernel(p, q) for q in X])
    return lists
todo: 4
score: 6
message: |
  TODO 4, dual.py:51: gram_matrix raised NameError: name 'lists' is not defined
    call      gram_matrix([(1,), (2,)], linear_kernel)
    line 51   lists.append([kernel(p, q) for q in X])
    where     p = (1,), X = [(1,), (2,)]
  lists is not defined here: nothing gives it a value before this line. The names in gram_matrix are: X, kernel, p, q.
  With `lists = []` added before line 50, gram_matrix passes every check.
