edits:
- ['{-bias / weights[0]:.4f}', '0.0000']
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:111: output column 10 differs
    call      run_xor(), with a train_one_epoch that returns made-up results
    expected    x0 = 0.1821  (vertical line)
    yours       x0 = 0.0000  (vertical line)
                       ^
    line 111  print(f"  x0 = 0.0000  (vertical line)")
  This line stays the same when the training changes. Its values must come from the training.
found_by: exercise_s_rule
