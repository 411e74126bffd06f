edits:
- - |
    def main():
  - |
    def main():
        global ALPHA
        ALPHA = 0.5
todo: 0
score: 6
message: |
  perceptron.py:118: output line 5, column 21 differs
    expected  Learning rate α = 0.1, max epochs = 100
    yours     Learning rate α = 0.5, max epochs = 100
                                  ^
    line 118  run_and()
  This number is wrong: it should be 0.1, and you printed 0.5.
  Each TODO passes its own checks, so compare the given code with the skeleton's.
