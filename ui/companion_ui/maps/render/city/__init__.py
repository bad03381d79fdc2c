"""Paints a city: its ground, its water, its houses and its landmarks."""
