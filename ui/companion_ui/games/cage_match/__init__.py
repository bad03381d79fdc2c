"""The Narrative Cage Match's scene, set-up panel and scenario editor."""
