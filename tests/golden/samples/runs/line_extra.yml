edits:
- - '        if wrong == 0:'
  - "        print('mistakes:', wrong)\n        if wrong == 0:"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:87: output line 13, column 1 differs
    call      run_and()
    expected  --- Epoch 2 ---
    yours     mistakes: 2
              ^
    line 87   print('mistakes:', wrong)
  You print an extra line here.
  The first wrong line comes from line 87, which is inside the loop at line 82, and ran 4 times.
  With the print on line 87 deleted, run_and passes every check.
