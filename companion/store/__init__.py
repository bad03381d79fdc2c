"""The campaign file, its backups and the settings. Knows no game."""
