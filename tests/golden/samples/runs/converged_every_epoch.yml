edits:
- - '        if wrong == 0:'
  - "        print('All points correctly classified — converged!')\n        if wrong
    == 0:"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: output line 13, column 1 differs
    call      run_and()
    expected  --- Epoch 2 ---
    yours     All points correctly classified — converged!
              ^
  The line that reports convergence comes too early: the task has another epoch first.
  With line 87 deleted, run_and passes its checks:
    delete  87 |         print('All points correctly classified — converged!')
found_by: exercise_s_rule, extra statement
