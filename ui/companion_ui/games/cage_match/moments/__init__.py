"""How each of the Cage Match’s big moments is staged."""
