"""Moves that the GM makes from secret lists: a pin's, and that of the hard moves."""
