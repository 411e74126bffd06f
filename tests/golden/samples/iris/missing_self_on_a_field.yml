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
    where     x = (3.0, 4.0), self.b = -1.0
  w is not defined here: nothing gives it a value before this line. The object has self.w, which is another name.
  With `self.w` in place of `w`, it is right on the 12 calls tried:
    delete  78 |         return sum(wj * zj for wj, zj in zip(w, self.scaled(x))) + self.b
    write      |         return sum(wj * zj for wj, zj in zip(self.w, self.scaled(x))) + self.b
found_by: error, wrong name
