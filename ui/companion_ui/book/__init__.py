"""The book on the console: its contents, two open pages, and its search."""
