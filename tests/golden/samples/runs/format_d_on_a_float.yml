edits:
- [guess:+.0f, guess:+d]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:68: run_and raised ValueError: Unknown format code 'd' for object of type 'float'
    call      run_and()
    line 68   line += f"  ({i // 2},{i % 2})→{guess:+d}{mark}"
    where     i = 0, guess = 1.0
  The format d needs an integer, and this is a float. The format .0f prints a float with no decimals.
found_by: error
