edits:
- - |
    \n")
        main()
  - |
    \n")
        main()
        exit()
todo:
score: 7
message: |
  passed
