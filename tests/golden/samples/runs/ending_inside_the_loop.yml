edits:
- - "    equation(w, b)\n    print(f\"  x1"
  - "        equation(w, b)\n        print(f\"  x1"
- - '    print("Converged in"'
  - '        print("Converged in"'
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:90: output line 13, column 1 differs
    call      run_and()
    expected  --- Epoch 2 ---
    yours     (a blank line)
  With lines 90 to 92 indented less, so outside the loop at line 82, run_and passes its checks:
    delete  90 |         equation(w, b)
    delete  91 |         print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
    delete  92 |         print("Converged in", epoch, "epochs.")
    write      |     equation(w, b)
    write      |     print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
    write      |     print("Converged in", epoch, "epochs.")
found_by: wrong_text, indented too far
