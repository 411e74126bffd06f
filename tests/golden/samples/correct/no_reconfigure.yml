edits:
- - "    sys.stdout.reconfigure(encoding=\"utf-8\", newline=\"\\n\")\n"
  - ''
todo:
score: 7
message: |
  passed
