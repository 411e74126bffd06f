"""Try small edits of the student's own code. One that helps is proof, so it may be given as an order."""
