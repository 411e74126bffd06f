"""What a student runs: observe the file in a child process, judge it, explain the first fault."""
