edits:
- [n % 10 == 0, n % 10 == 1]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:102: output line 61, column 17 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours       ... (epochs 6–10: oscillating, 2 mistakes each) ...
                              ^
  A summary covers one whole gap, from its first hidden epoch to its last. The task shows epochs 1 to 5 and every tenth, counting from 1.
  With `n % 10 == 0` in place of `n % 10 == 1`, run_xor passes its checks:
    delete 102 |         if n < 6 or n % 10 == 1:
    write      |         if n < 6 or n % 10 == 0:
found_by: exercise_s_rule, wrong operator or number
