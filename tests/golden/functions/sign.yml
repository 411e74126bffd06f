function: sign
calls:
- [2.5]
- [0.0]
- [-0.0]
- [-1.0e-17]
printed: ''
results:
- '1'
- '1'
- '1'
- '-1'
