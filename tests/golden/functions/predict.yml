function: predict
calls:
- [[1.0, 1.0], -1.5, [0.0, 1.0]]
- [[0.0, 0.0], 0.0, [1.0, 1.0]]
printed: ''
results:
- '-1'
- '1'
