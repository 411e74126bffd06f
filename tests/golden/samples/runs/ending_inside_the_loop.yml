edits:
- - "    equation(w, b)\n    print(f\"  x1"
  - "        equation(w, b)\n        print(f\"  x1"
- - '    print("Converged in"'
  - '        print("Converged in"'
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:73: output line 13, column 1 differs
    call      run_and()
    expected  --- Epoch 2 ---
    yours     (a blank line)
    line 73   print("\n=== Final Decision Boundary ===")
  You print 6 extra lines here.
  The first wrong line comes from line 90, which is inside the loop at line 82, and ran 3 times.
  With lines 90 to 92 indented less, so outside the loop at line 82, run_and passes every check.
