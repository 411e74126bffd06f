edits:
- [α, alpha]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:53: output line 5, column 15 differs
    call      run_and()
    expected  Learning rate α = 0.1, max epochs = 100
    yours     Learning rate alpha = 0.1, max epochs = 100
                            ^
    line 53   print(f"\nLearning rate alpha = {ALPHA}, max epochs = {MAX_EPOCHS}")
  You printed "alpha"; the lesson uses a different character, "α" (U+03B1 GREEK SMALL LETTER ALPHA).
  You can copy it from this message.
found_by: wrong_text
