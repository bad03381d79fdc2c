"""Game of the Gods on the stage and the console."""
