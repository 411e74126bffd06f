edits:
- - "    epoch = 0\n"
  - "    return\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py: output line 9, column 1 differs
    call      run_and()
    expected  --- Epoch 1 ---
    yours     (no more output)
  Your output stops too early, with 23 lines still missing.
found_by: wrong_text
