edits:
- ['guess == Y[i]', 'guess != Y[i]']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:67: output line 12, column 26 differs
    call      run_and()
    expected  Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)→+1✓  (0,1)→+1✓  (1,0)→+1✓  (1,1)→+1✗
                                       ^
  The predictions are right, but a mark is wrong. It must be ✓ where the prediction equals this gate's label, and ✗ where it differs.
  With `guess == Y[i]` in place of `guess != Y[i]`, run_and passes its checks:
    delete  67 |         mark = "✓" if guess != Y[i] else "✗"
    write      |         mark = "✓" if guess == Y[i] else "✗"
found_by: exercise_s_rule, wrong operator or number
