"""The command line. It needs no screen and imports no Qt."""
