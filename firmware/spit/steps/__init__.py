"""The work between two screens. Each `run` returns the next route, and that route's arguments."""
