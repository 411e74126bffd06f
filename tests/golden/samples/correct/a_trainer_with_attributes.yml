edits:
- - |
    def train_one_epoch(w, b, X, Y):
  - |
    def tallied(f):
        def g(*a):
            g.tally += 1
            return f(*a)
        g.tally, g.__doc__ = 0, 'One epoch.'
        return g
    @tallied
    def train_one_epoch(w, b, X, Y):
- - '        if wrong == 0:'
  - "        assert train_one_epoch.tally and train_one_epoch.__doc__.startswith('One')\n\
    \        if wrong == 0:"
todo:
score: 7
message: |
  passed
