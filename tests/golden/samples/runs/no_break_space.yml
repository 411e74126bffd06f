edits:
- [Learning rate, Learning rate]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:53: output line 5, column 9 differs
    call      run_and()
    expected  Learning rate α = 0.1, max epochs = 100
    yours     Learning\xa0rate α = 0.1, max epochs = 100
                      ^
    line 53   print(f"\nLearning\xa0rate α = {ALPHA}, max epochs = {MAX_EPOCHS}")
  You printed an invisible character here, "\xa0" (U+00A0 NO-BREAK SPACE).
found_by: wrong_text
