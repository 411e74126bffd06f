edits:
- ['        block(epoch,', '        if wrong: block(epoch,']
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:88: output line 21, column 1 differs
    call      run_and()
    expected  --- Epoch 4 ---
    yours     All points correctly classified — converged!
              ^
    line 88   print("All points correctly classified — converged!")
  The line that reports convergence comes too early: the task has another epoch first.
found_by: exercise_s_rule
