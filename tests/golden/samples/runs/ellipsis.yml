edits:
- ['  ... (', '  … (']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:104: output line 61, column 3 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours       … (epochs 6–9: oscillating, 2 mistakes each) ...
                ^
    line 104  print(f"  … (epochs {shown + 1}–{n - 1}: oscillating, 2 mistakes each) ...")
  You printed "…" (U+2026 HORIZONTAL ELLIPSIS); the lesson uses a different character, "." (U+002E FULL STOP).
found_by: wrong_text
