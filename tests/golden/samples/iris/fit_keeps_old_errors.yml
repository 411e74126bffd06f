exercise: iris
bodies:
  Perceptron.fit: |
    self.means, self.spreads = z_scaling(X) if self.scale else ([], [])
    self.w, self.b = starting_weights(len(X[0]), self.seed)
    for _ in range(self.max_epochs):
        self.errors.append(self.train_epoch(X, Y))
        if should_stop(self.errors, self.patience):
            break
    return self
todo: 6
score: 6
message: |
  TODO 6, iris.py: Perceptron.fit gives the wrong result
    call      m = Perceptron(max_epochs=3)
              m.fit([(1, 4), (3, 1), (-2, 1), (6, 2)], [1, 0, 1, 0])
              m.fit([(1,), (2,), (3,), (5,)], [0, 1, 0, 1])
    expected  ([5.0], -2.0, [4, 3, 3])   that is (m.w, m.b, m.errors)
    yours     ([5.0], -2.0, [1, 1, 0, 4, 3, 3])
  It fails only on a second fit. That starts from scratch: new weights, and an empty list of errors.
found_by: note_of_the_case
