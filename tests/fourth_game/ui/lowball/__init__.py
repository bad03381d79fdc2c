"""Lowball on the stage and on the new-game page."""
