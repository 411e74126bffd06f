exercise: iris
edits:
- - 'for count in errors:'
  - 'for count in errors[-3:]:'
todo: 3
score: 6
found_by: only a slice
message: |
  TODO 3, iris.py:43: should_stop gives the wrong result
    call      should_stop([2, 9, 8, 7, 6], 3)
    expected  True
    yours     False
  With the whole list `errors` in place of `errors[-3:]`, it is right on the 54 calls tried:
    delete  43 |     for count in errors[-3:]:
    write      |     for count in errors:
