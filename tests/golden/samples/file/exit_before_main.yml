edits:
- - 'def main():'
  - "exit()\ndef main():"
todo: 0
score: 6
message: |
  perceptron.py:115: while loading, the file exits the program early
    line 115  exit()
  exit(), quit() and sys.exit() end the whole program, not one function or loop.
