"""The only writer: it runs commands against the library and keeps the open tournament."""
