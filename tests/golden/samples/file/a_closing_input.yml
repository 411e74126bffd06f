edits:
- - |
    \n")
        main()
  - |
    \n")
        main()
    input('Press Enter')
todo: 0
score: 6
message: |
  perceptron.py:124: while loading, the file raised EOFError: EOF when reading a line
    line 124  input('Press Enter')
  It waits for the keyboard. Remove the call to input(): nobody types during the check.
