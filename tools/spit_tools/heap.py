"""The least heap in which the game agrees to start."""

LEAST_HEAP_BYTES = 225_000
LEAST_HEAP_FROM_SOURCE_BYTES = 235_000  # The compiler needs room too.
