"""A campaign that was begun on paper: its sheets, and the move that brings them in."""
