edits:
- ['f"{b:.4f}", end', '"0.0000", end']
todo: 5
score: 6
message: |
  TODO 5, perceptron.py:44: output column 30 differs
    call      print_weights([0.1, -0.25], 0.5)
    expected  w = {0.1000, -0.2500}, b = 0.5000
    yours     w = {0.1000, -0.2500}, b = 0.0000
                                           ^
    line 44   print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + "0.0000", end="")
  print_weights ignores its argument b: it never uses it.
found_by: unused_parameter
