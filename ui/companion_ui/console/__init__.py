"""The laptop’s window. It is drawn from a game’s sheet and offers, and knows no rule."""
