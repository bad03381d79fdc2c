"""The panels and pickers that the game adds to the console."""
