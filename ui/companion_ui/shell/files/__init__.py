"""Losing nothing: backups in the background, and the ways on from a bad file or a fault."""
