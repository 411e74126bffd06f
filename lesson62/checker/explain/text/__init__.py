"""Say how printed text differs from the expected text. It all describes; none of it says why."""
