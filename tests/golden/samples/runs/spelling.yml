edits:
- [Classifier, Clasifier]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:48: output line 1, column 27 differs
    call      run_and()
    expected  === Perceptron Binary Classifier (AND logic) ===
    yours     === Perceptron Binary Clasifier (AND logic) ===
                                        ^
    line 48   print(f"=== Perceptron Binary Clasifier ({gate} logic) ===")
  The wording or spelling differs: the lesson has "Classifier", and you printed "Clasifier".
found_by: wrong_text
