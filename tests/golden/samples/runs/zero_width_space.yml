edits:
- ['Dataset:', 'Dataset​:']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:50: output line 3, column 8 differs
    call      run_and()
    expected  Dataset:
    yours     Dataset\u200b:
                     ^
    line 50   print("Dataset\u200b:")
  You printed an invisible character here, "\u200b" (U+200B ZERO WIDTH SPACE).
found_by: wrong_text
