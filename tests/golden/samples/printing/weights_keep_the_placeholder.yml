edits:
- - f"{b:.4f}", end="")
  - "f\"{b:.4f}\", end=\"\")\n    raise NotImplementedError"
todo: 5
score: 6
message: |
  TODO 5, perceptron.py:45: print_weights raised NotImplementedError
    call      print_weights([0.1, -0.25], 0.5)
    line 45   raise NotImplementedError
  This placeholder is still there. Delete the raise line once your code is written.
found_by: error
