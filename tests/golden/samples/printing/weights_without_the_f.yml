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
  A placeholder is printed as it stands, and not filled in.
  With an f before the opening quote, print_weights passes its checks:
    delete  44 |     print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + "{b:.4f}", end="")
    write      |     print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + f"{b:.4f}", end="")
found_by: wrong_text, f left out
