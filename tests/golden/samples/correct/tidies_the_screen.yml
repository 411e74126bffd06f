edits:
- - "    sys.stdout.reconfigure(encoding=\"utf-8\", newline=\"\\n\")\n"
  - "    sys.stdout.reconfigure(encoding=\"utf-8\", newline=\"\\n\")\n    import os;
    os.system('cls')\n"
todo:
score: 7
message: |
  passed
