"""`spit play`: the fake Pico in a window, with a keyboard, a loudspeaker and `--watch`."""
