"""What runs inside the process that holds the student's code. It knows no right answers."""
