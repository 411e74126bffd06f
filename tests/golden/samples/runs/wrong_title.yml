edits:
- [start("XOR", start("AND"]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:96: output line 33, column 35 differs
    call      run_xor()
    expected  === Perceptron Binary Classifier (XOR logic) ===
    yours     === Perceptron Binary Classifier (AND logic) ===
                                                ^
    line 96   start("AND", Y_XOR)
  The wording or spelling differs: the lesson has "XOR", and you printed "AND".
found_by: wrong_text
