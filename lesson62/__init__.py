"""Lesson 62: the perceptron. Students, your file is perceptron.py in this folder."""
