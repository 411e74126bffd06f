edits:
- ['predict(w, b, X_AND[i])', 'predict(old_w, old_b, X_AND[i])']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:69: output line 16, column 24 differs
    call      run_and()
    expected  Classification:  (0,0)→-1✓  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
                                     ^
    line 69   print(line)
  A prediction here is wrong. It must show what predict gives, with the w and b from after this epoch's training.
found_by: exercise_s_rule
