edits:
- - |
    import sys
  - |
    from __future__ import annotations
    import sys, dataclasses
- - |
    N_POINTS = 4
  - |
    @dataclasses.dataclass
    class State:
        b: float = 0.0
    LIMIT: int = 5
    N_POINTS = 4
todo:
score: 7
message: |
  passed
