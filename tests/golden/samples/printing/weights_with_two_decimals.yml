edits:
- ['f"{b:.4f}", end', 'f"{b:.2f}", end']
todo: 5
score: 6
message: |
  TODO 5, perceptron.py:44: output column 32 differs
    call      print_weights([0.1, -0.25], 0.5)
    expected  w = {0.1000, -0.2500}, b = 0.5000
    yours     w = {0.1000, -0.2500}, b = 0.50
                                             ^
    line 44   print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + f"{b:.2f}", end="")
  0.50 should have 4 decimal places, as in 0.5000. The format .4f gives that.
found_by: wrong_text
