"""Districts and blocks dealt from a seed, as ordinary marks."""
