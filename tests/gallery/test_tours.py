"""Every screen of the stage can be read from a sofa."""

import pytest

from companion.games import KINDS
from companion_ui.theme import accessibility
from tests.gallery.frame.tours import PARTIES, wings
from tests.support.legibility import AWKWARD_NAMES, faults, written_on

TOURS = wings("tour")
USUAL, EASIER = (
    accessibility.Accessibility(),
    accessibility.Accessibility(larger_text=True, high_contrast=True),
)
# Up to six seats have a roomier layout, which long names must not break either.
SEATINGS = {**PARTIES, "awkward six": AWKWARD_NAMES[:6]}


@pytest.fixture(autouse=True)
def usual_accessibility(qapp):
    yield
    accessibility.choose(USUAL)


def faults_at(stop):
    with stop.staged() as scene:
        written = written_on(scene)
        found = faults(written) if written else ["nothing is written"]
        accessibility.choose(EASIER)
        found += [f"with larger text, {fault}" for fault in faults(written_on(scene))]
    accessibility.choose(USUAL)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_every_game_has_a_tour_and_a_list_of_its_screens(kind):
    assert TOURS[kind.replace("-", "_")].SCREENS


@pytest.mark.parametrize("seating", SEATINGS)
@pytest.mark.parametrize("wing", TOURS)
def test_a_tour_visits_every_screen_and_each_is_legible(campaign, wing, seating):
    wing, found, visited = TOURS[wing], {}, set()
    for stop in wing.tour(campaign, SEATINGS[seating]):
        assert stop.name not in found
        found[stop.name] = faults_at(stop)
        if hasattr(wing, "SCREENS"):
            visited |= set(wing.screens_at(stop))

    assert found
    wrong = {fault: name for name, faults in found.items() for fault in faults}
    assert not wrong, "\n".join(f"{name}: {fault}" for fault, name in wrong.items())
    assert set(getattr(wing, "SCREENS", ())) - visited == set()
