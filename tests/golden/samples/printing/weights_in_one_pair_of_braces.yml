edits:
- ['{w[0]:.4f}, {w[1]:.4f}', '{w[0]:.4f, w[1]:.4f}']
todo: 5
score: 6
message: |
  TODO 5, perceptron.py:44: print_weights raised ValueError: Invalid format specifier '.4f, w[1]:.4f' for object of type 'float'
    call      print_weights([0.1, -0.25], 0.5)
    line 44   print("w = {" + f"{w[0]:.4f, w[1]:.4f}" + "}, b = " + f"{b:.4f}", end="")
    where     w = [0.1, -0.25], b = 0.5
  Python reads all that follows a colon inside braces as one format, such as .4f. In an f-string, {{ and }} print real braces.
found_by: error
