"""The map editor's widgets and input handling."""
