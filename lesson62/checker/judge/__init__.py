"""Hold observations to the recording, and decide which TODOs pass."""
