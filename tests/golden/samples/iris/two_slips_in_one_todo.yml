exercise: iris
bodies:
  Perceptron.decision_function: |
    return sum(wj * zj for wj, zj in zip(self.w, x)) + self.b
  Perceptron.predict: |
    return 1 if self.decision_function(x) > 0 else -1
todo: 4
score: 6
message: |
  TODO 4, iris.py:78: Perceptron.decision_function gives the wrong result
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              m.means, m.spreads = [1.0, 2.0], [2.0, 0.5]
              m.decision_function((3.0, 4.0))
    expected  -11.0
    yours     -7.0
    line 78   return sum(wj * zj for wj, zj in zip(self.w, x)) + self.b
  The point is not scaled. The weights were learned on scaled points, so score self.scaled(x).
found_by: known_mistake
