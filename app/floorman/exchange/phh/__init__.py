"""Hand histories in PHH, the TOML format of the PokerKit project."""
