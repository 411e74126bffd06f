edits:
- [2 mistakes, '{_updates} mistakes']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:104: output line 61, column 33 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours       ... (epochs 6–9: oscillating, 4 mistakes each) ...
                                              ^
    line 104  print(f"  ... (epochs {shown + 1}–{n - 1}: oscillating, {_updates} mistakes each) ...")
  This number counts the ✗ marks after one epoch: the points that its final weights get wrong.
  Yours equals the count that train_one_epoch returns, which is the updates made during the epoch.
found_by: exercise_s_rule
