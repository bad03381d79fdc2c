"""The Table, which is the only writer of a game, with sample tables and the full check."""
