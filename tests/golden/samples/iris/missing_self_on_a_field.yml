exercise: iris
bodies:
  Perceptron.decision_function: |
    return sum(wj * zj for wj, zj in zip(w, self.scaled(x))) + self.b
todo: 4
score: 6
message: |
  TODO 4, iris.py:78: Perceptron.decision_function raised NameError: name 'w' is not defined
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              m.decision_function((3.0, 4.0))
    line 78   return sum(wj * zj for wj, zj in zip(w, self.scaled(x))) + self.b
    where     x = (3.0, 4.0), self.b = -1.0
  w is not defined here: nothing gives it a value before this line. The object has self.w, which is another name.
  With `self.w` in place of each `w`, Perceptron.decision_function passes every check.
