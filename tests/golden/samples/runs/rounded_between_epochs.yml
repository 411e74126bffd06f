edits:
- ['w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)', 'w, b, wrong = train_one_epoch(w,
    b, X_AND, Y_AND); b = round(b, 4)']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:69: output line 20, column 46 differs
    call      run_and()
    expected  Classification:  (0,0)→-1✓  (0,1)→-1✓  (1,0)→-1✓  (1,1)→+1✓
    yours     Classification:  (0,0)→-1✓  (0,1)→-1✓  (1,0)→+1✗  (1,1)→+1✓
                                                           ^
    line 69   print(line)
  b is rounded between two epochs. Do not round it: pass on what train_one_epoch returns.
