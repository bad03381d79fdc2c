"""Game of the Gods. Comments cite the rulings of docs/gods.md as G-1 to G-62."""
