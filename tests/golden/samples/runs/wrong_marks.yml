edits:
- ['weights, bias, Y_XOR', 'weights, bias, Y_AND']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:105: output line 44, column 37 differs
    call      run_xor()
    expected  Classification:  (0,0)→-1✓  (0,1)→-1✗  (1,0)→-1✗  (1,1)→-1✓
    yours     Classification:  (0,0)→-1✓  (0,1)→-1✓  (1,0)→-1✓  (1,1)→-1✗
                                                  ^
  The predictions are right, but a mark is wrong. It must be ✓ where the prediction equals this gate's label, and ✗ where it differs.
  With `Y_XOR` in place of `Y_AND`, run_xor passes its checks:
    delete 105 |             block(n, old_w, old_b, weights, bias, Y_AND)
    write      |             block(n, old_w, old_b, weights, bias, Y_XOR)
found_by: exercise_s_rule, wrong name
