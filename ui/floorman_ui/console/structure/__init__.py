"""The structure editor: levels, buy-in and payouts of the open tournament."""
