edits:
- ['"--- Epoch"', '"-- Epoch"']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:59: output line 9, column 3 differs
    call      run_and()
    expected  --- Epoch 1 ---
    yours     -- Epoch 1 ---
                ^
    line 59   print("-- Epoch", number, "---")
  The hyphen-minus "-" is missing here.
found_by: wrong_text
