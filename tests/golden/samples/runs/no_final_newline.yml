edits:
- [dataset is not linearly separable."), 'dataset is not linearly separable.", end="")']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:112: output line 120, column 54 differs
    call      run_xor()
    expected  Did not converge — dataset is not linearly separable.\n
    yours     Did not converge — dataset is not linearly separable.
                                                                   ^
  The final newline is missing.
  With `end=""` taken out of the print on line 112, run_xor passes its checks:
    delete 112 |     print("Did not converge — dataset is not linearly separable.", end="")
    write      |     print("Did not converge — dataset is not linearly separable.")
found_by: wrong_text, newline missing
