edits:
- - epoch, "epochs.")
  - "epoch, \"epochs.\")\n    exit()"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:93: run_and exits the program early
    call      run_and()
  exit(), quit() and sys.exit() end the whole program, not one function or loop.
  With line 93 deleted, run_and passes its checks:
    delete  93 |     exit()
found_by: error, extra statement
