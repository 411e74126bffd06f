edits:
- - |
    \n")
        main()
  - |
    \n")
todo: 0
score: 6
message: |
  perceptron.py:121: the script prints nothing
  Nothing calls main(). The skeleton's last lines, from if __name__ == "__main__": on, start the program. Put them back.
