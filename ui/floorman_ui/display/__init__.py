"""The window for the TV."""
