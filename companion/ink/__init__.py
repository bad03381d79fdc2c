"""Maps: their marks, their geometry, and what each viewer may see of them. Knows no game."""
