"""The route, the places, the fights and the fallen, on an expedition's maps."""

import pytest
from PySide6.QtGui import QImage

from companion.chronicle.model import chapter_of
from companion.ink.marks import at
from companion.ink.pins import Pin
from companion.rules.narrative import Incident, Trail
from companion_ui.chronicle.document import map_picture
from companion_ui.chronicle.exports import exported
from tests.support.expedition import FENNICK, MARL, Trip
from tests.support.marks import room
from tests.support.trails import remembered, send, tell

GATE, WELL, CRYPT = (100, 100), (700, 100), (1300, 100)


@pytest.fixture
def trip(campaign):
    trip = Trip(campaign).set_out()
    drawing, places = trip.table.new_map(), {"Gate": GATE, "The well": WELL, "Crypt": CRYPT}
    for title, (x, y) in places.items():
        marks = room(x - 100, y - 100, x + 100, y + 100), Pin(at(x, y), title=title)
        drawing.add(trip.state.gm, "prepared", *marks)
    trip.gm("UseMap", map=drawing.number)
    send(trip, GATE)
    return trip


def plate_of(trip, **options):
    campaign = trip.table.campaign
    [plate] = chapter_of(campaign, campaign.game(None), **options).maps
    return plate


def test_the_route_follows_the_party_and_undo(trip):
    for place in WELL, WELL, GATE, CRYPT:
        send(trip, place)
    trip.table.undo()

    assert plate_of(trip).trail.route == (GATE, WELL, GATE)
    assert plate_of(trip).legend == ("1: Gate.", "2: The well.")


def test_a_side_trip_starts_from_wherever_the_explorer_was(trip):
    send(trip, WELL, -MARL)
    send(trip, CRYPT, -MARL)
    trip.gm("Regroup")
    send(trip, WELL, -MARL)

    trail = plate_of(trip).trail
    assert trail.route == (GATE,)
    assert trail.side_trips == ((GATE, WELL), (WELL, CRYPT), (GATE, WELL))


def test_fights_and_the_fallen_are_lettered_with_their_told_lines(trip):
    tell(trip, "It hung by one hinge.")
    trip.meet("Bat")
    trip.meet("Troll")
    tell(trip, "It filled the door.")
    send(trip, WELL)
    trip.gm("Hurt", explorer=MARL, source="exact", amount=30)
    trip.gm("Hurt", explorer=FENNICK, source="exact", amount=30)
    trip.gm("Dies", explorer=FENNICK)
    tell(trip, "Dry at last.")

    plate, (marl, fennick) = plate_of(trip), (trip.explorer(n).label for n in (MARL, FENNICK))
    assert plate.legend == (
        "1: Gate. It hung by one hinge.",
        "2: The well.",
        "A: Fight with Bat and Troll. It filled the door.",
        f"B: {marl} went down.",
        f"C: {fennick} died. Dry at last.",
    )
    assert [one.at for one in plate.trail.incidents] == [GATE, WELL, WELL]
    trip.host("Revive", explorer=FENNICK)
    assert "death" not in [one.kind for one in plate_of(trip).trail.incidents]


def test_the_trail_tells_nothing_of_hidden_monsters_or_places_not_found(trip, qapp):
    before = plate_of(trip)
    troll = trip.meet("Troll", "HideMonster")
    trip.gm("MoveHidden", token=troll, x=CRYPT[0], y=CRYPT[1])

    assert plate_of(trip) == before == plate_of(trip, secrets=True)
    assert before.legend == ("1: Gate.",)


def test_the_picture_shows_the_route_and_each_incident(trip, qapp):
    send(trip, WELL)
    plate, fight = plate_of(trip), Incident(kind="fight", at=(90_000, 0), what="Off the map.")
    trails = Trail(), plate.trail, Trail(incidents=(fight,)), Trail(incidents=(fight,) * 30)
    plates = (plate.model_copy(update={"trail": trail}) for trail in trails)
    pictures = [map_picture(trip.table.campaign, one, secrets=False) for one in plates]

    assert len({*pictures}) == len(trails) and not QImage.fromData(pictures[-1]).isNull()
    assert [letter for letter, _ in trails[-1].lettered][25:27] == ["Z", "A2"]


def test_the_story_names_the_places_found_and_not_every_step(campaign):
    trip = remembered(campaign)
    text = exported(campaign, "md").decode()

    assert text.count("The fountain was running") == 2  # in the chapter, and under the map
    assert "They found " in text and "Dry at last." in text
    assert "The party moves" not in text
    assert len(plate_of(trip).trail.route) == 4  # from the stairs
