edits:
- [n - shown > 1, 'False']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:59: output line 61, column 1 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours     --- Epoch 10 ---
              ^
    line 59   print("--- Epoch", number, "---")
  The summary line is missing or misplaced. Print one for each gap, before the next shown epoch.
