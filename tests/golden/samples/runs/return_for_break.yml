edits:
- - '            break'
  - '            return'
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:89: output line 26, column 1 differs
    call      run_and()
    expected  (a blank line)
    yours     (no more output)
  Your output stops too early, with 6 lines still missing.
  The return on line 89 ran, and it ends all of run_and, not only the loop.
  With `break` in place of `return`, run_and passes its checks:
    delete  89 |             return
    write      |             break
found_by: wrong_text, left_early, wrong operator or number
