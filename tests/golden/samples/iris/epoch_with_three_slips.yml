exercise: iris
bodies:
  Perceptron.train_epoch: |
    wrong = 0
    for x, y in zip(X, Y):
        error = self.predict(x) - y
        for j in range(len(x)):
            self.w[j] += self.rate * error * x[j]
        wrong += error
    return wrong
todo: 5
score: 6
message: |
  TODO 5, iris.py: Perceptron.train_epoch gives the wrong result
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              count = m.train_epoch([(1.5, 4)], [1])
    expected  ([2.75, -1.0], -0.5, 1)   that is (m.w, m.b, count)
    yours     ([1.25, -5.0], -1.0, -1)
  The update of the weights goes in the wrong direction. The rule adds self.rate * error * scaled feature j to each w[j].
  The update of the bias is missing: b is never updated. The rule adds self.rate * error to b.
found_by: exercise_s_rule
