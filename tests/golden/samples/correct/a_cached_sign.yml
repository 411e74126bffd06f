edits:
- - def sign(
  - "import functools\n@functools.cache\ndef sign("
todo:
score: 7
message: |
  passed
