"""A tournament: its state, the events that build it and the rules that allow them."""
