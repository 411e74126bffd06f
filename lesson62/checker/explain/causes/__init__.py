"""Rules that hold for any exercise: Python's errors, slips in the source, and what the trace shows."""
