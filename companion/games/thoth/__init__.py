"""Gadding-Thoth. Comments cite the rulings in docs/thoth.md by number: T-26."""
