exercise: iris
bodies:
  Perceptron.train_epoch: |
    wrong = 0
    for x, y in zip(X, Y):
        if self.predict(x) != y:
            for j, z in enumerate(self.scaled(x)):
                self.w[j] += self.rate * y * z
            self.b += self.rate * y
            wrong += 1
    return wrong
todo: 5
score: 6
message: |
  TODO 5, iris.py: Perceptron.train_epoch gives the wrong result
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              count = m.train_epoch([(5, 0.5)], [0])
    expected  ([-0.5, -3.25], -1.5, 1)   that is (m.w, m.b, count)
    yours     ([2.0, -3.0], -1.0, 1)
    trace     line 85: wrong = 0
              line 86, pass 1: x = (5, 0.5), y = 0, predict gives True, scaled gives [5, 0.5], wrong = 1
  The step uses the label, so a label of 0 teaches nothing. Use the error: label minus prediction.
found_by: known_mistake
