"""Finds the wings, takes their pictures and hangs them."""
