"""Gadding-Thoth on the stage and on the console."""
