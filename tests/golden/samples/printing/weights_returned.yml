edits:
- ['print("w = {"', 'return ("w = {"']
- ['{b:.4f}", end="")', '{b:.4f}")']
todo: 5
score: 6
message: |
  TODO 5, perceptron.py: print_weights prints nothing
    call      print_weights([0.1, -0.25], 0.5)
    expected  w = {0.1000, -0.2500}, b = 0.5000
  It returns a text. It must print that with print(), not return it.
found_by: prints_nothing
