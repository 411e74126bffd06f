edits:
- - "    score = b\n"
  - |
    <<<<<<< HEAD
        score = b
    =======
        score = 0
    >>>>>>> theirs
todo: 0
score: 0
message: |
  perceptron.py:15: the file holds a merge conflict
    line 15   <<<<<<< HEAD
  git left two versions of this part in the file. Keep the one that you want, and delete the other and the lines that start with <<<<<<<, ======= and >>>>>>>.
