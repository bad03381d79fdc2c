"""A moment: a short scene that takes the whole stage. Everything in one is public."""

from companion.rules.model import Frozen
from companion.rules.turn import Turn


class Moment(Frozen):
    """The stage can show this as it is. A game adds a subclass for a picture of its own."""

    headline: str
    overline: str = ""
    words: str = ""
    plate: Turn | None = None  # what follows from it
