"""The TV: a scene on a 1920x1080 canvas that scales as a whole."""
