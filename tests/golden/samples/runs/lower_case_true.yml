edits:
- ['while epoch < MAX_EPOCHS:', 'while true:']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:82: run_and raised NameError: name 'true' is not defined
    call      run_and()
    line 82   while true:
  true is not defined. Python writes it True.
found_by: error
