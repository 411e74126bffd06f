"""Place each fault, and find the words for it."""
