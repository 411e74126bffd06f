edits:
- [n < 6, n < 5]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:102: output line 57, column 1 differs
    call      run_xor()
    expected  --- Epoch 5 ---
    yours       ... (epochs 5–9: oscillating, 2 mistakes each) ...
              ^
  A summary line comes where the task shows an epoch. The task shows epochs 1 to 5 and every tenth, counting from 1.
  With `n <= 5` in place of `n < 5`, run_xor passes its checks:
    delete 102 |         if n < 5 or n % 10 == 0:
    write      |         if n <= 5 or n % 10 == 0:
found_by: exercise_s_rule, wrong operator or number
