edits:
- [guess:+.0f, guess:.0f]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:69: output line 12, column 24 differs
    call      run_and()
    expected  Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)→1✗  (0,1)→1✗  (1,0)→1✗  (1,1)→1✓
                                     ^
    line 69   print(line)
  The plus sign is missing: +1, not 1. A + in the format always shows the sign.
found_by: wrong_text
