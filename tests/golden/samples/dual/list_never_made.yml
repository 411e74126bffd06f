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
  lists is not defined here: nothing gives it a value before this line.
  With `lists = []` added at the start, it is right on the 11 calls tried:
    after   49 | def gram_matrix(X, kernel):
    write      |     lists = []
found_by: error, no start value
