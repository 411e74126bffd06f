edits:
- - "    run_and()\n    print()\n"
  - "    run_and()\n"
todo: 0
score: 6
message: |
  perceptron.py:117: output line 32, column 1 differs
    expected  (a blank line)
    yours     === Perceptron Binary Classifier (XOR logic) ===
    line 117  run_xor()
  A blank line is missing above yours.
  Each TODO passes its own checks, so compare the given code with the skeleton's.
