edits:
- [n - shown > 1, n > 1]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:104: output line 45, column 1 differs
    call      run_xor()
    expected  --- Epoch 2 ---
    yours       ... (epochs 2–1: oscillating, 2 mistakes each) ...
              ^
    line 104  print(f"  ... (epochs {shown + 1}–{n - 1}: oscillating, 2 mistakes each) ...")
  A summary line comes where the task shows an epoch. The task shows epochs 1 to 5 and every tenth, counting from 1.
  This output comes from line 104 of your file, which is inside the loop at line 99, and ran 14 times.
found_by: exercise_s_rule, printed_too_often
