edits:
- ['"Before: ", end=""', '"Before: "']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:60: output line 10, column 9 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: 
                      ^
  An extra newline breaks this line in two.
  With `end=""` added to the print on line 60, run_and passes its checks:
    delete  60 |     print("Before: ")
    write      |     print("Before: ", end="")
found_by: wrong_text, extra newline
