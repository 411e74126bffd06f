edits:
- - "    run_and()\n    print()\n    run_xor()"
  - "    run_xor()\n    print()\n    run_and()"
todo: 0
score: 6
message: |
  perceptron.py:116: output line 1, column 35 differs
    expected  === Perceptron Binary Classifier (AND logic) ===
    yours     === Perceptron Binary Classifier (XOR logic) ===
                                                ^
    line 116  run_xor()
  The wording or spelling differs: the lesson has "AND", and you printed "XOR".
  Each TODO passes its own checks, so compare the given code with the skeleton's.
