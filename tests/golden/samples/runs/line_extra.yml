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
  You print an extra line here.
  With line 87 deleted, run_and passes its checks:
    delete  87 |         print('mistakes:', wrong)
found_by: wrong_text, extra statement
