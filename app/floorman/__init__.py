"""Floorman runs a home poker tournament. Only the names listed here are public."""

from floorman.errors import FloormanError

__all__ = ["FloormanError"]
