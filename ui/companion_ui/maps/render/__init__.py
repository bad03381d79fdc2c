"""Draws a map's view: terrain, marks, photos, tokens and fog."""
