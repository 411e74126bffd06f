exercise: iris
bodies:
  should_stop: |
    ordered = list(errors).sort()
    since = len(errors) - 1 - errors.index(ordered[0])
    return errors[-1] == 0 or (patience is not None and since >= patience)
todo: 3
score: 6
message: |
  TODO 3, iris.py:42: should_stop raised TypeError: 'NoneType' object is not subscriptable
    call      should_stop([3, 0], None)
    line 43   since = len(errors) - 1 - errors.index(ordered[0])
    where     errors = [3, 0], ordered = None
  ordered is None here, and None is neither a number nor a list.
  Line 42 keeps the result of sort, which is None: sort() changes the list in place.
found_by: error, keeps_none
