"""The library: one SQLite file that holds every player, template and tournament."""
