"""Dealing poker: cards, ranking, games as data, one betting engine, and odds."""
