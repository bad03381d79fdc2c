"""The game's cards and pictures."""
