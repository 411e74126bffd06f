exercise: iris
bodies:
  should_stop: |
    return errors[-1] == 0 or len(errors) - 1 - errors.index(min(errors)) >= patience
todo: 3
score: 6
message: |
  TODO 3, iris.py:42: should_stop raised TypeError: '>=' not supported between instances of 'int' and 'NoneType'
    call      should_stop([3, 1], None)
    line 42   return errors[-1] == 0 or len(errors) - 1 - errors.index(min(errors)) >= patience
    where     errors = [3, 1], patience = None
  patience is None here, and None is neither a number nor a list.
found_by: error
