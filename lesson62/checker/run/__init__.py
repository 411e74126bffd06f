"""Start a process, run steps of a student's file in it, and return what was observed."""
