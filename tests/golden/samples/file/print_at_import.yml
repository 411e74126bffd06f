edits:
- - def run_and
  - "print(dot([1, 2], 0, (1, 1)))\ndef run_and"
todo: 0
score: 6
message: |
  perceptron.py:78: the file prints extra output while it loads
    line 78   print(dot([1, 2], 0, (1, 1)))
  This line is at the top level, outside every function, so it runs when the file is imported.
  Only code under if __name__ == "__main__": may print, or start the program.
