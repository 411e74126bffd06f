edits:
- ['f"{b:.4f}", end', '"{b:.4f}", end']
todo: 5
score: 6
message: |
  TODO 5, perceptron.py:44: output column 28 differs
    call      print_weights([0.1, -0.25], 0.5)
    expected  w = {0.1000, -0.2500}, b = 0.5000
    yours     w = {0.1000, -0.2500}, b = {b:.4f}
                                         ^
    line 44   print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + "{b:.4f}", end="")
  A placeholder is printed as it stands. Braces are filled in only in an f-string, or by format().
  print_weights ignores its argument b: it never uses it.
