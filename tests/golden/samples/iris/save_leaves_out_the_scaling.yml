exercise: iris
bodies:
  Perceptron.save: |
    json.dump({'w': self.w, 'b': self.b}, file)
todo: 7
score: 6
message: |
  TODO 7, iris.py: Perceptron.save gives the wrong result
    call      m = Perceptron(rate=0.5)
              m.w, m.b = [2.0, -3.0], -1.0
              m.means, m.spreads = [1.0, 2.0], [2.0, 0.5]
              m.b = 1 / 3
              m.save(file)
              saved = json.loads(file.getvalue())
    expected  ([2.0, -3.0], 0.33333333333333, [1.0, 2.0], [2.0, 0.5])   that is (saved.get('w'), saved.get('b'), saved.get('means'), saved.get('spreads'))
    yours     ([2.0, -3.0], 0.33333333333333, None, None)
  The type is wrong: saved.get('means') should be a list, but it is None.
found_by: wrong_type
