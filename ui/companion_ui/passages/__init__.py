"""The one editor for passages, and the text whose names are links."""
