exercise: iris
bodies:
  Perceptron.save: |
    json.dumps({"w": self.w, "b": self.b, "means": self.means, "spreads": self.spreads})
todo: 7
score: 6
message: |
  TODO 7, iris.py: the check of Perceptron.save raised JSONDecodeError: Expecting value: line 1 column 1 (char 0)
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              m.means, m.spreads = [1.0, 2.0], [2.0, 0.5]
              m.b = 1 / 3
              m.save(file)
              saved = json.loads(file.getvalue())
  The file that it was given is empty, or does not start as JSON.
  save ignores its argument file: it never uses it.
found_by: error, unused_parameter
