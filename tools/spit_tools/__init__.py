"""The laptop side of Spit."""
