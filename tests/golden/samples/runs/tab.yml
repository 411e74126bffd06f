edits:
- ['After:  ', After:\t]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:62: output line 11, column 7 differs
    call      run_and()
    expected  After:  w = {0.1000, 0.1000}, b = 0.0000
    yours     After:\tw = {0.1000, 0.1000}, b = 0.0000
                    ^
    line 62   print("\nAfter:\t", end="")
  You printed an invisible character here, "\t" (U+0009 TAB).
found_by: wrong_text
