edits:
- ['f"{b:.4f}", end=""', 'f"{b:.4f}", end=" "']
todo: 5
score: 6
message: |
  TODO 5, perceptron.py:44: output column 34 differs
    call      print_weights([0.1, -0.25], 0.5)
    expected  w = {0.1000, -0.2500}, b = 0.5000
    yours     w = {0.1000, -0.2500}, b = 0.5000 
                                               ^
    line 44   print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + f"{b:.4f}", end=" ")
  The line ends with 1 trailing space, which you cannot see.
found_by: wrong_text
