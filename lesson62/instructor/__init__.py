"""What only an instructor runs. Handouts leave this package out."""
