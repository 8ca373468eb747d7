"""Equity, outs and pot odds, for every game."""
