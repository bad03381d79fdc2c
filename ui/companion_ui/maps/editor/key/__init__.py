"""A map’s key, beside the map: the list of its pins, a pin’s entry, and a sketch’s district."""
