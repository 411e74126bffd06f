edits:
- [def equation(, def show(]
- - |
    \n")
        main()
  - |
    \n")
        main()
    def equation(w, b):
        show(w, b)
todo: 0
score: 6
message: |
  perceptron.py:90: the script raised NameError: name 'equation' is not defined
    line 90   equation(w, b)
    where     w = [0.2, 0.1], b = -0.2
  equation is defined too late, below the line that runs first. Move its def above that line.
