bodies:
  dot: |
    total = 0
    for j in range(len(w)):
        total += w[j] * x[j]
    return totl
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:18: dot raised NameError: name 'totl' is not defined
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    line 18   return totl
  totl is not defined here: nothing gives it a value before this line. The function also has total, which is another name.
  dot ignores its argument b: it never uses it.
found_by: error, unused_parameter
