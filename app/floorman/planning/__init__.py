"""Pure calculators: what a structure or a payout table comes to."""
