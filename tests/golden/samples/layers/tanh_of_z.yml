exercise: layers
bodies:
  tanh: |
    return 2 * sigmoid(z) - 1
todo: 2
score: 6
message: |
  TODO 2, layers.py:40: tanh gives the wrong result
    call      tanh(1.5)
    expected  0.90514825364487
    yours     0.63514895238729
    line 40   return 2 * sigmoid(z) - 1
  z is not doubled. The sigmoid is taken of 2 * z.
found_by: known_mistake
