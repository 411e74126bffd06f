edits:
- ['def run_and():', 'def run_and(step=train_one_epoch):']
- [wrong = train_one_epoch(w, wrong = step(w]
todo:
score: 7
message: |
  passed
