"""Lowball: everyone names a number in secret, and the lowest that nobody else named wins."""
