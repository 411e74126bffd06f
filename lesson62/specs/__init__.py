"""One package for each exercise: its TODOs, cases, hints and recorded answers."""
