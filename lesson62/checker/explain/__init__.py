"""Find the cause of each fault, and the words for it. rules.py has the list that decides."""
