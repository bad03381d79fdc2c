"""The Table: the only writer of a game."""
