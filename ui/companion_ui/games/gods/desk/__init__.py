"""The page of the book on which the Oracle writes a quest."""
