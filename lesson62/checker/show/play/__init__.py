"""The playground: a page that shows the student's own perceptron at work."""
