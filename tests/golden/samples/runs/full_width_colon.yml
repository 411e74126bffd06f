edits:
- ['Dataset:', Dataset：]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:50: output line 3, column 8 differs
    call      run_and()
    expected  Dataset:
    yours     Dataset：
                     ^
    line 50   print("Dataset：")
  You printed "：" (U+FF1A FULLWIDTH COLON); the lesson uses a different character, ":" (U+003A COLON).
found_by: wrong_text
