"""A game's book: its pages, links and search, as one viewer may know them."""
