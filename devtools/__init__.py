"""What `dev.py` sets up with. Standard library only, since it runs before any install."""
