"""Narrative Cage Match, by Robin D. Laws. Comments cite the rulings of docs/rulings.md."""
