edits:
- - "        old_w, old_b = list(weights), bias\n"
  - ''
- - "    shown = 0\n"
  - "    shown, old_w, old_b = 0, [0.0, 0.0], 0.0\n"
- - "            shown = n\n"
  - "            shown, old_w, old_b = n, list(weights), bias\n"
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:61: output column 14 differs
    call      run_xor(), with a train_one_epoch that returns made-up results
    expected  Before: w = {0.7112, 0.7383}, b = -1.4873
    yours     Before: w = {-0.2313, -0.5290}, b = 0.2619
                           ^
    line 61   print_weights(old_w, old_b)
  The Before line must show w and b as they are at the start of this epoch.
found_by: exercise_s_rule
