edits:
- - "    return score\n"
  - "    yield score\n"
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     <generator object>
  The type is wrong: result should be a number, but it is a generator object.
found_by: wrong_type
