edits:
- ['{guess:+.0f}', '{Y[i]:+.0f}']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:69: output line 12, column 24 differs
    call      run_and()
    expected  Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)→-1✗  (0,1)→-1✗  (1,0)→-1✗  (1,1)→+1✓
                                     ^
    line 69   print(line)
  In every epoch this line shows the true labels. It must show what predict gives, with the w and b from after this epoch's training.
found_by: exercise_s_rule
