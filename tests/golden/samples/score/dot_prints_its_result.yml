edits:
- - "    return score\n"
  - "    print(score)\n"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:18: dot prints extra output
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    printed   31.5
    line 18   print(score)
  It prints, but it returns nothing. It must return its result, and print nothing.
found_by: stray_print
