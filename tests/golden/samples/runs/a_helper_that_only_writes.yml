edits:
- - def start(
  - "def write(text):\n    print(text, end=\"\")\n\n\ndef start("
- - 'print("Before: ", end="")'
  - write("Before:" + " " * 2)
todo: 6
score: 5
found_by: wrong_text
message: |
  TODO 6, perceptron.py:64: output line 10, column 9 differs
    call      run_and()
    expected  Before: w = {0.0000, 0.0000}, b = 0.0000
    yours     Before:  w = {0.0000, 0.0000}, b = 0.0000
                      ^
    line 64   write("Before:" + " " * 2)
  Here there should be 1 space; you printed 2 spaces.
