"""The room’s screens at work: offering the TV, framing the stage, blanking, staying awake."""
