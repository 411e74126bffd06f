edits:
- - |
    \n")
        main()
  - |
    \n")
        main()
        sys.exit(1)
todo: 0
score: 6
message: |
  perceptron.py:124: the script exits the program early
    line 124  sys.exit(1)
  exit(), quit() and sys.exit() end the whole program, not one function or loop.
