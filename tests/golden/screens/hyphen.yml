base: second
edits: [–, '-']
status: 1
screen: |
  Lesson 62: perceptron          6 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✓ 4 train_one_epoch
    ✓ 5 print_weights    ✓ 6 run_and    ✗ 7 run_xor

  TODO 7, lesson62/perceptron.py:104: output line 61, column 16 differs
    call      run_xor()
    expected    ... (epochs 6–9: oscillating, 2 mistakes each) ...
    yours       ... (epochs 6-9: oscillating, 2 mistakes each) ...
                             ^
    line 104  print(f"  ... (epochs {shown + 1}-{n - 1}: oscillating, 2 mistakes each) ...")
  You printed "-" (U+002D HYPHEN-MINUS); the lesson uses a different character, "–" (U+2013 EN DASH).
  You can copy it from this message.

  Next: edit lesson62/perceptron.py, then run make test
  Stuck? make hint   To see all that differs: make diff
