edits:
- - |
    ===")
        print()
  - |
    ===")
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:49: output line 2, column 1 differs
    call      run_and()
    expected  (a blank line)
    yours     Dataset:
    line 49   print("Dataset:")
  A blank line is missing here.
  With `print()` added after line 48, indented like line 48, run_and passes every check.
