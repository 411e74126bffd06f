edits:
- - |
    N_POINTS = 4
  - |
    import codecs
    sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())
    N_POINTS = 4
- - "    sys.stdout.reconfigure(encoding=\"utf-8\", newline=\"\\n\")\n"
  - ''
todo:
score: 7
message: |
  passed
