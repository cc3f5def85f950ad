"""The table on the panel. It draws what the referee reports, and decides nothing."""
