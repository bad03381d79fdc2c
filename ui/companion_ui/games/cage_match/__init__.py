"""The Narrative Cage Match on the TV."""
