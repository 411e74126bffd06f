base: second
edits: []
status: 0
screen: |
  Lesson 62: perceptron          7 of 7

    ✓ 1 dot    ✓ 2 sign    ✓ 3 predict    ✓ 4 train_one_epoch
    ✓ 5 print_weights    ✓ 6 run_and    ✓ 7 run_xor

  Passed: every TODO holds, and the output matches expected_output.txt.

  Next: play with your perceptron: make play
  Then: draw its results: make plot
