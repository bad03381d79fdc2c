"""Every screen of the app, reached as a user reaches it.

The frame is in `frame/`. Each other module here is a wing of the gallery, found by its being
here. It has a `TITLE`, and any of these:

`tour(campaign, names)`
    Yields a `Stop` at each screen of the stage, reached by real moves. It is run for each of
    the `PARTIES`. Every stop is pictured, and held to the sofa's limits by `test_tours.py`.
`SCREENS` and `screens_at(stop)`
    All the kinds of screen that there are, taken from the game's own types, and those that a
    stop shows. A test fails if the tours miss one.
`pictures(studio)`
    Yields a `Picture` of anything else: a page of the console, a card, a phone.
`MANUAL`
    The manual's pictures: a file's name in `docs/pictures/`, and a function that is given a
    `Studio` and returns the image.
"""
