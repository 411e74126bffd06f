exercise: iris
bodies:
  Perceptron.load: |
    vars(self).update(json.load(file))
todo: 7
score: 6
message: |
  TODO 7, iris.py:109: Perceptron.load gives the wrong result
    call      m.load(file) is m   (does load return self?)
    expected  True
    yours     False
  load returns nothing (None) here: it reaches its end without a return.
  With `return self` added at the end, it is right on the 11 calls tried:
    after  109 |         vars(self).update(json.load(file))
    write      |         return self
found_by: returns_nothing, return missing
