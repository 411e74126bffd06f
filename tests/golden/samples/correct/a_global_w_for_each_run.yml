edits:
- - |
    N_POINTS = 4
  - |
    W_AND, W_XOR = [0.0, 0.0], [0.0, 0.0]
    N_POINTS = 4
- ['w, b = [0.0, 0.0]', 'w, b = W_AND']
- ['weights, bias = [0.0, 0.0]', 'weights, bias = W_XOR']
todo:
score: 7
message: |
  passed
