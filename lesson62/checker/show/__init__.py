"""Present a result: on the screen, as JSON, or as a plot."""
