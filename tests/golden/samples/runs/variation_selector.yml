edits:
- ['"✓"', '"✓️"']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:67: output line 12, column 60 differs
    call      run_and()
    expected  Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓️
                                                                         ^
    line 67   mark = "✓️" if guess == Y[i] else "✗"
  You printed an invisible character here, "️" (U+FE0F VARIATION SELECTOR-16).
found_by: wrong_text
