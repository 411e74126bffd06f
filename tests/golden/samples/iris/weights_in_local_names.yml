exercise: iris
bodies:
  Perceptron.decision_function: |
    z, total = self.scaled(x), self.b
    for j in range(len(z)):
        total += self.w[j] * z[j]
    return total
  Perceptron.fit: |
    w, b = starting_weights(len(X[0]), self.seed)
    self.errors = [self.train_epoch(X, Y)]
    return self
todo: 6
score: 6
message: |
  TODO 6, iris.py:98: Perceptron.fit raised IndexError: list index out of range
    call      m = Perceptron()
              m.fit([(1.0,), (-1.0,)], [1, 0]) is m   (does fit return self?)
    line 98   self.errors = [self.train_epoch(X, Y)]
    where     total = 0.0, self.w = [], j = 0, z = [1.0], in Perceptron.decision_function
  An index is out of range: self.w has 0 items, so no index 0; z has 1 item.
  Line 97 sets w and b, which no line of fit ever uses.
found_by: error, unused_variable
