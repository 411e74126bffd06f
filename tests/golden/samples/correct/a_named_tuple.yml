edits:
- - |
    N_POINTS = 4
  - |
    from collections import namedtuple
    Result = namedtuple('Result', 'w b wrong')
    N_POINTS = 4
- ['return w, b, wrong', 'return Result(w, b, wrong)']
- ['w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)', 'r = train_one_epoch(w, b,
    X_AND, Y_AND); w, b, wrong = r.w, r.b, r.wrong']
todo:
score: 7
message: |
  passed
