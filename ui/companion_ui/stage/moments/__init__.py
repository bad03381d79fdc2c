"""Moments on the stage: a script of layers and sounds, what plays it, and the shared props."""
