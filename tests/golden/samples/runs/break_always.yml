edits:
- - "            break\n"
  - "        break\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:73: output line 13, column 1 differs
    call      run_and()
    expected  --- Epoch 2 ---
    yours     (a blank line)
    line 73   print("\n=== Final Decision Boundary ===")
  The loop stops too early, after 1 of 4 epochs. Check its range, and any break.
