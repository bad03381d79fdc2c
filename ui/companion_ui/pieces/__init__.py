"""Game pieces as plain painter functions, at any size, for widgets and scenes alike."""
