edits:
- [MAX_EPOCHS + 1, MAX_EPOCHS + 2]
todo: 7
score: 6
message: |
  TODO 7, perceptron.py:95: run_xor prints the right text in the wrong way
    call      run_xor()
  It calls train_one_epoch 101 times for 100 epochs. Call it exactly once an epoch, and keep all three results.
