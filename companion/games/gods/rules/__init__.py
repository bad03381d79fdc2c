"""The game's moves and their helpers. Nothing here imports a view."""
