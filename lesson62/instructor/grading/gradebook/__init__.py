"""Read a course site's roster, and write what goes back to it."""
