edits:
- - '        if wrong == 0:'
  - "        print('All points correctly classified — converged!')\n        if wrong
    == 0:"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: output line 13, column 1 differs
    call      run_and()
    expected  --- Epoch 2 ---
    yours     All points correctly classified — converged!
              ^
    line 87   print('All points correctly classified — converged!')
  This line is printed too early, while training goes on. It belongs under the if that finds no mistakes.
