"""The core of Table Companion: rules, campaign files and the Table. Nothing here imports Qt."""

__version__ = "0.1.0"
