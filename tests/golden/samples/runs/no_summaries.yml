edits:
- [n - shown > 1, n - shown > 99]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:103: output line 61, column 1 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours     --- Epoch 10 ---
              ^
    line 59   print("--- Epoch", number, "---")
  An epoch comes where the task has the summary line for a gap. The task shows epochs 1 to 5 and every tenth, counting from 1.
  Line 104 never ran, because `n - shown > 99` on line 103 was never true.
found_by: exercise_s_rule, never_printed
