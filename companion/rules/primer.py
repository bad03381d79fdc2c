"""How to play, for reading from the sofa: a game's `primer` module has a `BLURB` and `PAGES`."""

from typing import NamedTuple


class Point(NamedTuple):
    picture: str  # its name among the game's own
    heading: str
    text: str


class Page(NamedTuple):
    title: str
    points: tuple[Point, Point, Point]
    moral: str  # the one line to remember
