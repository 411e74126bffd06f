exercise: iris
bodies:
  Perceptron.train_epoch: |
    wrong = 0
    for x, y in zip(X, Y):
        z = self.scaled(x)
        error = y - self.predict(z)
        self.w = [wj + self.rate * error * zj for wj, zj in zip(self.w, z)]
        self.b += self.rate * error
        wrong += error != 0
    return wrong
todo: 5
score: 6
message: |
  TODO 5, iris.py:88: Perceptron.train_epoch gives the wrong result
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              m.means, m.spreads = [1.0, 2.0], [2.0, 0.5]
              count = m.train_epoch([(3, 2.25), (1, 1), (2, 2.5)], [0, 1, 1])
    expected  ([2.25, -2.5], -0.5, 1)   that is (m.w, m.b, count)
    yours     ([1.5, -3.25], -1.5, 1)
  The point is scaled twice: predict scales it itself. Give predict the point as it is.
  With `x` in place of `z`, it is right on the 22 calls tried:
    delete  88 |             error = y - self.predict(z)
    write      |             error = y - self.predict(x)
found_by: known_mistake, wrong name
