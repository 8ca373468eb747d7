"""What may happen. Each command checks itself against a draft and emits its events into it."""
