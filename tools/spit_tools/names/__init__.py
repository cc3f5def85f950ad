"""The names in a compiled build, which would take a fifth of a small heap for good."""
