edits:
- - 'print("Initial: w = {0.0000, 0.0000}, b = 0.0000\n")'
  - "print(\"Initial: \", end=\"\")\n    print_weights([0.0, 0.0], 0.0)"
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:55: output line 6, column 42 differs
    call      run_and()
    expected  Initial: w = {0.0000, 0.0000}, b = 0.0000
    yours     Initial: w = {0.0000, 0.0000}, b = 0.0000=== Training Rounds ===
                                                       ^
  A newline is missing here, so two lines have run together.
  With two lines of `print()` added after line 55, run_and passes its checks:
    after   55 |     print_weights([0.0, 0.0], 0.0)
    write      |     print()
    write      |     print()
found_by: wrong_text, newline missing
