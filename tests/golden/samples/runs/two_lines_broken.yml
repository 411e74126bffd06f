edits:
- - '"Before: ", end=""'
  - '"Before: "'
- - 'After:  ", end=""'
  - 'After:  "'
todo: 6
score: 5
found_by: wrong_text, print_ends_the_line
message: |
  TODO 6, perceptron.py:60: output line 10, column 9 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before: 
                      ^
    line 60   print("Before: ")
  An extra newline breaks this line in two.
  The print on line 60 has no end="", so it ends the line.
