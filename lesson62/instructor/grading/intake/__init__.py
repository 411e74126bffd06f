"""Read a download: who the students are, and which of their files is the work."""
