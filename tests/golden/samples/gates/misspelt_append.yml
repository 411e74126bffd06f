exercise: gates
edits:
- - history.append(
  - history.apend(
todo: 2
score: 4
found_by: error
message: |
  TODO 2, gates.py:42: train raised AttributeError: 'list' object has no attribute 'apend'
    call      train([(1,), (-1,)], [1, -1], 1, 10)
    line 42   history.apend(count)
    where     history = [], count = 1
  A list has no method apend. Python suggests append.
