edits:
- - |
    ===")
        print()
  - |
    ===")
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:48: output line 2, column 1 differs
    call      run_and()
    expected  (a blank line)
    yours     Dataset:
  A blank line is missing above yours.
  With `print()` added after line 48, run_and passes its checks:
    after   48 |     print(f"=== Perceptron Binary Classifier ({gate} logic) ===")
    write      |     print()
found_by: wrong_text, newline missing
