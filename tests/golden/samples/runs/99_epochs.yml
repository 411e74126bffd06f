edits:
- ['range(1, MAX_EPOCHS + 1)', 'range(1, MAX_EPOCHS)']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:107: output line 106, column 1 differs
    call      run_xor()
    expected    ... (epochs 91–99: oscillating, 2 mistakes each) ...
    yours     (a blank line)
    line 107  print(f"\nWarning: Did not converge within {MAX_EPOCHS} epochs.")
  The loop stops too early, after 99 of 100 epochs. Check its range, and any break.
