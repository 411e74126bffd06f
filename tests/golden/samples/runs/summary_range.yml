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
  The summary's range is wrong. Print one line for a whole gap, from its first hidden epoch to its last: the shown epochs on either side are not in it.
