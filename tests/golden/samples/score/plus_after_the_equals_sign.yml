bodies:
  dot: |
    total = b
    for j in range(len(w)):
        total =+ w[j] * x[j]
    return total
todo: 1
score: 6
message: |
  TODO 1, perceptron.py:17: dot gives the wrong result
    call      dot([2.0, 3.0], 0.5, (5.0, 7.0))
    expected  31.5
    yours     21.0
  Only the last product is left: the first product and the bias are both lost.
  With `total += w[j] * x[j]` in place of `total =+ w[j] * x[j]`, it is right on the 17 calls tried:
    delete  17 |         total =+ w[j] * x[j]
    write      |         total += w[j] * x[j]
found_by: known_mistake, wrong operator or number
