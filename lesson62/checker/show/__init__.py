"""Present a result: on the screen, as JSON, as a plot, or in the playground."""
