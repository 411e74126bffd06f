edits:
- ['{n - 1}', '{n}']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:104: output line 61, column 17 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours       ... (epochs 6–10: oscillating, 2 mistakes each) ...
                              ^
    line 104  print(f"  ... (epochs {shown + 1}–{n}: oscillating, 2 mistakes each) ...")
  A summary covers one whole gap, from its first hidden epoch to its last. The task shows epochs 1 to 5 and every tenth, counting from 1.
found_by: exercise_s_rule
