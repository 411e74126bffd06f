edits:
- - n < 6 or
  - n < 6 and
- - (vertical line)
  - (Vertical line)
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:102: output line 41, column 1 differs
    call      run_xor()
    expected  --- Epoch 1 ---
    yours     (a blank line)
  The expected output has another line here.
  With `n < 6 or n % 10 == 0` in place of `n < 6 and n % 10 == 0`, the output is right for longer, though not yet to its end:
    delete 102 |         if n < 6 and n % 10 == 0:
    write      |         if n < 6 or n % 10 == 0:
found_by: wrong_text, wrong operator or number
