exercise: iris
bodies:
  Perceptron.save: |
    with file:
        json.dump(vars(self), file)
todo: 7
score: 6
message: |
  TODO 7, iris.py: the check of Perceptron.save raised ValueError: I/O operation on closed file
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              m.means, m.spreads = [1.0, 2.0], [2.0, 0.5]
              m.b = 1 / 3
              m.save(file)
              saved = json.loads(file.getvalue())
  The file was closed before this. A function must not close a file that it was given.
found_by: error
