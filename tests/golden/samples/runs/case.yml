edits:
- [Training Rounds, Training rounds]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:55: output line 8, column 14 differs
    call      run_and()
    expected  === Training Rounds ===
    yours     === Training rounds ===
                           ^
    line 55   print("=== Training rounds ===")
  Upper and lower case differ: the lesson has "Rounds", and you printed "rounds".
found_by: wrong_text
