edits:
- ['if __name__ == "__main__":', 'if True:']
todo: 0
score: 6
message: |
  perceptron.py:121: the file prints extra output while it loads
    line 121  if True:
  This line is at the top level, outside every function, so it runs when the file is imported.
  Only code under if __name__ == "__main__": may print, or start the program.
