edits:
- - |
    N_POINTS = 4
  - |
    W = [0.0, 0.0]
    N_POINTS = 4
- ['w, b = [0.0, 0.0]', 'w, b = W']
- - 'def main():'
  - "run_and()\ndef main():"
todo: 0
score: 6
message: |
  perceptron.py:116: the file prints extra output while it loads
    line 116  run_and()
  This line is at the top level, outside every function, so it runs when the file is imported.
  Only code under if __name__ == "__main__": may print, or start the program.
