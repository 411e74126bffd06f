edits:
- - |
    \n")
        main()
  - |
    \n")
        main()
        input()
todo: 0
score: 6
message: |
  perceptron.py:124: the script raised EOFError: EOF when reading a line
    line 124  input()
  It waits for the keyboard. Remove the call to input(): nobody types during the check.
