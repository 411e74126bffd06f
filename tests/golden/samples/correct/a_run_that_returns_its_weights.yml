edits:
- - |
    epoch, "epochs.")
  - |
    epoch, "epochs.")
        return w, b
todo:
score: 7
message: |
  passed
