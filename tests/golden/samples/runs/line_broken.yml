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
    line 60   print("Before: ")
  An extra newline breaks this line in two.
  The print on line 60 has no end="", so it ends the line.
  With `end=""` added to the print on line 60, run_and passes every check.
