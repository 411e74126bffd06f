edits:
- - |
    \n")
        main()
  - |
    \n")
        main()
    sys.exit(0)
todo:
score: 7
message: |
  passed
