"""A fake Pico: the unmodified firmware on a fake bus, in virtual time."""
