exercise: gates
edits:
- - history.append(count)
  - history = history + count
todo: 2
score: 4
found_by: error, number added to a list
message: |
  TODO 2, gates.py:42: train raised TypeError: can only concatenate list (not "int") to list
    call      train([(1,), (-1,)], [1, -1], 1, 10)
    where     history = [], count = 1
  One side of this + is a whole list, and the other a number. On a list, + only joins another list; append() adds one item to its end.
  With `[count]` in place of `count`, it is right on the 25 calls tried:
    delete  42 |         history = history + count
    write      |         history = history + [count]
