edits:
- - "    sys.stdout.reconfigure(encoding=\"utf-8\", newline=\"\\n\")\n"
  - "    import argparse; argparse.ArgumentParser().parse_args()\n"
todo:
score: 7
message: |
  passed
