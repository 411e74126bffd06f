exercise: iris
bodies:
  Perceptron.load: |
    vars(self).update(json.load(file))
todo: 7
score: 6
message: |
  TODO 7, iris.py:109: Perceptron.load gives the wrong result
    call      m.load(file) is m
    expected  True
    yours     False
    line 109  vars(self).update(json.load(file))
  load returns nothing (None) here: it reaches its end without a return.
  load must return self.
  With `return self` added at the end, after line 109, Perceptron.load passes every check.
