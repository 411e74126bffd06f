edits:
- ['{int(X_AND[i][0])}', '{X_AND[i][0]}']
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:52: output line 4, column 7 differs
    call      run_and()
    expected    x=(0,0) y=-1  x=(0,1) y=-1  x=(1,0) y=-1  x=(1,1) y=+1
    yours       x=(0.0,0) y=-1  x=(0.0,1) y=-1  x=(1.0,0) y=-1  x=(1.0,1) y=+1
                    ^
    line 52   print(f"  x=({X_AND[i][0]},{int(X_AND[i][1])}) y={int(Y[i]):+d}", end="")
  0.0 should have no decimal point, as in 0. The format .0f gives that.
found_by: wrong_text
