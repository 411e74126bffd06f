function: print_weights
calls:
- [[0.1, -0.25], 0.0]
- [[0.66666, 12.0], -0.2]
printed: w = {0.1000, -0.2500}, b = 0.0000w = {0.6667, 12.0000}, b = -0.2000
results:
- None
- None
