"""The parts of the game's scene on the TV."""
