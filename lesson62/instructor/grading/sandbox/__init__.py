"""Confine what a submission can do, and prove it before any submission runs."""
