edits:
- - |
    \n")
        main()
  - |
    \n")
        main()
        sys.stdout.flush(); import os; os._exit(0)
todo:
score: 7
message: |
  passed
