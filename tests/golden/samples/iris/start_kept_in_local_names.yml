exercise: iris
edits:
- - self.w, self.b = starting
  - w, b = starting
todo: 6
score: 6
found_by: error, unused_variable, self. left out
message: |
  TODO 6, iris.py:98: Perceptron.fit raised IndexError: list index out of range
    call      m = Perceptron()
              m.fit([(1.0,), (-1.0,)], [1, 0]) is m   (does fit return self?)
    line 100  self.errors += [self.train_epoch(X, Y)]
    where     self.b = 0.0, self.w = [], z = [1.0], in Perceptron.decision_function
  An index is out of range.
  Line 98 sets w and b, which no line of fit ever uses.
  With `self.w, self.b` in place of the local `w, b`, it is right on the 27 calls tried:
    delete  98 |         w, b = starting_weights(len(X[0]), self.seed)
    write      |         self.w, self.b = starting_weights(len(X[0]), self.seed)
