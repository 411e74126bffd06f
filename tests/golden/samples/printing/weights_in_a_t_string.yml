bodies:
  print_weights: "print(t\"w = {{{w[0]:.4f}, {w[1]:.4f}}}, b = {b:.4f}\", end=\"\"\
    )\n"
todo: 5
score: 6
found_by: wrong_text, f left out
message: |
  TODO 5, perceptron.py:44: output column 1 differs
    call      print_weights([0.1, -0.25], 0.5)
    expected  w = {0.1000, -0.2500}, b = 0.5000
    yours     Template(strings=('w = {', ', ', '}, b = ', ''), interpolations=(Interpolation(0.1, 'w[0]', None, '.4f'), Inte[+77 more]
              ^
  A placeholder is printed as it stands, and not filled in.
  With an f before the opening quote, print_weights passes its checks:
    delete  44 |     print(t"w = {{{w[0]:.4f}, {w[1]:.4f}}}, b = {b:.4f}", end="")
    write      |     print(f"w = {{{w[0]:.4f}, {w[1]:.4f}}}, b = {b:.4f}", end="")
