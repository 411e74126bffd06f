edits:
- - |
    N_POINTS = 4
  - |
    from concurrent.futures import ThreadPoolExecutor
    POOL = ThreadPoolExecutor(2)
    N_POINTS = 4
- ['= train_one_epoch(w, b, X_AND, Y_AND)', '= POOL.submit(train_one_epoch, w, b,
    X_AND, Y_AND).result()']
todo:
score: 7
message: |
  passed
