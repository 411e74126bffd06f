exercise: iris
bodies:
  Perceptron.load: |
    vars(self).update(json.load(file))
todo: 7
score: 6
message: |
  TODO 7, iris.py:108: Perceptron.load gives the wrong result
    call      m.load(file) is m
    expected  True
    yours     False
  load must return self.
