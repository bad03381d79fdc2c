"""Manages the room's screens: finding the TV, placing the stage, blanking, staying awake."""
