"""The windows: the host's console and the display for the TV."""
