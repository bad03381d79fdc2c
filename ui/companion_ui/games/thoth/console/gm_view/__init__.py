"""The one view from which the GM runs a level."""
