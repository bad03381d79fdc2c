"""The game's cards, portraits and pictures."""
