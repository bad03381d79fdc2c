"""The Cage Match, from choosing who starts to the result."""

from tests.gallery.frame.tours import Stop
from tests.support.sitting import Sitting

TITLE = "Cage Match"


def tour(campaign, names):
    sitting = Sitting(campaign, names=names, begin=False)
    yield Stop("Who starts", sitting.table)
    sitting.begin()
    yield Stop("The first turn", sitting.table)


MANUAL = {
    "auction.jpg": lambda studio: studio.stage(Stop("", studio.sample("cage-match"))),
    "console.jpg": lambda studio: studio.console(Stop("", studio.sample("cage-match"))),
}
