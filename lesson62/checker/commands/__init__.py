"""The student's commands, one to a module. Only these drive the stages. Each returns its exit status."""
