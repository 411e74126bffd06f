"""Derive golden files, recordings, skeletons and handouts from the references."""
