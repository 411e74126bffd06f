edits:
- ['"✓"', '"\x1b[32m✓"']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:67: output line 12, column 59 differs
    call      run_and()
    expected  Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1\x1b[32m✓
                                                                        ^
    line 67   mark = "\x1b[32m✓" if guess == Y[i] else "✗"
  Your output holds a terminal escape code, such as a colour. The lesson has none.
found_by: wrong_text
