"""The saga's own pages in the book."""
