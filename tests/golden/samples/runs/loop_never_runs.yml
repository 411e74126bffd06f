edits:
- - while epoch < MAX_EPOCHS
  - while epoch > MAX_EPOCHS
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:82: run_and raised ZeroDivisionError: division by zero
    call      run_and()
    line 91   print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
    where     w = [0.0, 0.0], b = 0.0
  This line divides by a value that is zero here.
  The loop at line 82 never ran: `epoch > MAX_EPOCHS` was false from the start, with epoch = 0.
  With `epoch < MAX_EPOCHS` in place of `epoch > MAX_EPOCHS`, run_and passes its checks:
    delete  82 |     while epoch > MAX_EPOCHS:
    write      |     while epoch < MAX_EPOCHS:
found_by: error, loop_never_ran, wrong operator or number
