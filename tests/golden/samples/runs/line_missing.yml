edits:
- - "    print(\"Equation: w0*x0 + w1*x1 + b = 0\")\n"
  - ''
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:74: output line 28, column 1 differs
    call      run_and()
    expected  Equation: w0*x0 + w1*x1 + b = 0
    yours       0.2000 * x0 + 0.1000 * x1 + -0.2000 = 0
              ^
    line 74   print(f"  {w[0]:.4f} * x0 + {w[1]:.4f} * x1 + {b:.4f} = 0")
  The expected line is missing above yours.
found_by: wrong_text
