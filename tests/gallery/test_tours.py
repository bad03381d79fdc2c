"""Every screen of the stage can be read from a sofa."""

import pytest

from tests.gallery.frame.tours import PARTIES, wings
from tests.support.legibility import faults, written_on

TOURS = wings("tour")


@pytest.mark.parametrize("party", PARTIES)
@pytest.mark.parametrize("wing", TOURS)
def test_a_tour_visits_every_screen_and_each_is_legible(qapp, campaign, wing, party):
    wing, found, visited = TOURS[wing], {}, set()
    for stop in wing.tour(campaign, PARTIES[party]):
        assert stop.name not in found
        with stop.staged() as scene:
            written = written_on(scene)
        found[stop.name] = faults(written) if written else ["nothing is written"]
        if hasattr(wing, "SCREENS"):
            visited |= set(wing.screens_at(stop))

    assert found
    assert {name: wrong for name, wrong in found.items() if wrong} == {}
    assert set(getattr(wing, "SCREENS", ())) - visited == set()
