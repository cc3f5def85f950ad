"""The game on the emulated chip, played beside the simulator or on a rigged table."""
