edits:
- ['score += w[j] * x[j]', 'w[j] *= x[j]; score += w[j]']
todo: 1
score: 6
message: |
  TODO 1, perceptron.py: dot gives the wrong result
    call      w = [2.0, 3.0]; dot(w, 0.5, (5.0, 7.0)); w
    expected  [2.0, 3.0]
    yours     [10.0, 21.0]
    trace     line 15: score = 0.5
              line 16, pass 1: j = 0, w = [10.0, 3.0], score = 10.5
              line 16, pass 2: j = 1, w = [10.0, 21.0], score = 31.5
  dot changes the list w in place. It must only read w, never modify it.
found_by: note_of_the_case
