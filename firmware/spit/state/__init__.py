"""What the handheld remembers: settings, statistics and the save."""
