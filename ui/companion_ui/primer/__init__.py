"""How to play, on the stage."""
