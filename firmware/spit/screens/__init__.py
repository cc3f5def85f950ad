"""The screens. Each knows no other, and names where to go next."""
