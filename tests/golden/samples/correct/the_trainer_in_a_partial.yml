edits:
- - 'def run_and():'
  - "import functools\nlearn_and = functools.partial(train_one_epoch, X=X_AND, Y=Y_AND)\n\
    def run_and():"
- ['train_one_epoch(w, b, X_AND, Y_AND)', 'learn_and(w, b)']
todo:
score: 7
message: |
  passed
