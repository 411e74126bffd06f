exercise: iris
bodies:
  Perceptron.fit: |
    self.means, self.spreads = z_scaling(X) if self.scale else ([], [])
    self.w, self.b = starting_weights(len(X[0]), self.seed)
    self.errors = []
    for _ in range(self.max_epochs):
        self.errors.append(self.train_epoch(X, Y))
        if should_stop(self.errors, self.patience):
            break
todo: 6
score: 6
message: |
  TODO 6, iris.py:101: Perceptron.fit gives the wrong result
    call      m = Perceptron()
              m.fit([(1.0,), (-1.0,)], [1, 0]) is m   (does fit return self?)
    expected  True
    yours     False
  fit returns nothing (None) here: it reaches its end without a return.
  With `return self` added at the end, it is right on the 27 calls tried:
    after  101 |                 break
    write      |         return self
found_by: returns_nothing, return missing
