edits:
- [n < 6 or n % 10 == 0, 'True']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:59: output line 61, column 1 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours     --- Epoch 6 ---
              ^
    line 59   print("--- Epoch", number, "---")
  An epoch comes where the task has the summary line for a gap. The task shows epochs 1 to 5 and every tenth, counting from 1.
found_by: exercise_s_rule
