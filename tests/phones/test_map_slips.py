"""On a phone's map, neither an undo nor a slip of the thumb gives a secret away."""

import pytest

from companion.ink.geometry import Box, Points
from companion.ink.marks import Room, Stroke
from companion.ink.view import TABLE
from companion.table.map_access import WITHHELD
from tests.support.browser import Browser
from tests.support.expedition import Trip
from tests.support.marks import marks_of
from tests.support.night import until

MIDDLE = [300, 200]


async def a_level(night):
    trip = await night.lay(Trip)
    drawing = trip.set_out().table.new_map()
    trip.gm("UseMap", map=drawing.number)
    drawing.add(trip.state.gm, "prepared", Room(Points.of(Box(0, 0, 600, 400).corners)))
    return trip, drawing


async def write_a_note(wire):
    await wire.open_map()
    await wire.say("pick", what="tool", name="pen")
    await wire.say("pick", what="layer", name="notes")
    await wire.draw([40, 40], [140, 60])


@pytest.mark.parametrize("handed_back", [False, True])
async def test_an_undone_hand_over_keeps_the_later_gms_note_from_the_earlier(night, handed_back):
    trip, drawing = await a_level(night)
    first, later, step = trip.state.gm, trip.state.players[0], trip.state.step
    earlier, successor = await night.seated(first), await night.seated(later)
    await earlier.open_map()
    trip.table.send(later, "TakeOver", {})
    await write_a_note(successor)
    assert [layer for layer, _ in drawing.marks.values()] == ["prepared", "notes"]
    if handed_back:
        trip.table.send(first, "TakeOver", {})
    await earlier.open_map()
    pictures = len(earlier.all("bytes"))

    trip.table.go_to(step)
    await earlier.open_map()
    await earlier.draw([10, 10], [90, 90])

    assert earlier.last("bars")["withheld"] == WITHHELD
    assert trip.state.level.map == drawing.number and len(drawing.marks) == 2
    withheld = earlier.all("bytes")[pictures:]
    drawing.add(later, "notes", Stroke(Points.of([(80, 300), (500, 300)])))
    await earlier.open_map()
    assert earlier.all("bytes")[-1] == withheld[-1]


async def test_the_earlier_gm_carries_on_from_the_phone(night, chromium):
    trip, drawing = await a_level(night)
    first, later = trip.state.gm, trip.state.players[0]
    trip.table.send(later, "TakeOver", {})
    await write_a_note(await night.seated(later))
    trip.table.undo()
    phone = await Browser.seated(night, chromium, first)

    await phone.turn_to("Map")
    await phone.sees(WITHHELD)
    await phone.check("thoth-map-withheld")
    await phone.tap("Carry on without their marks")
    await until(lambda: trip.state.level.map != drawing.number)

    copy = trip.table.campaign.maps.open(trip.state.level.map)
    assert [type(mark) for mark in marks_of(copy)] == [Room]
    await phone.sees("Tokens")


@pytest.mark.parametrize("tool", ["", "fog", "pen"])
async def test_dragging_the_flag_places_the_party_whatever_is_in_hand(night, tool):
    trip, drawing = await a_level(night)
    wire = await night.seated(trip.state.gm)
    await wire.open_map()
    await wire.say("pick", what="tool", name=tool)

    await wire.draw(MIDDLE, [200, 150], [100, 100])

    assert trip.state.level.party == (100, 100) and len(drawing.marks) == 2
    trip.table.undo()  # the one new mark is what the move uncovered, and not a brush's
    assert len(drawing.marks) == 1


async def test_a_stray_touch_or_a_double_tap_lifts_no_fog(night):
    trip, drawing = await a_level(night)
    wire = await night.seated(trip.state.gm)
    await wire.open_map()
    await wire.draw([50, 50], [500, 50])
    await wire.say("pick", what="tool", name="fog")
    await wire.settle()
    lift_all = wire.last("bars")["options"][-1][0]
    for _ in range(2):
        await wire.say("pick", what="option", name=lift_all["id"])
    await wire.settle()

    assert lift_all["name"] == "Lift it all" and drawing.view(TABLE).box is None


async def test_cover_is_still_cover_after_a_reconnect(night, chromium):
    trip, drawing = await a_level(night)
    phone = await Browser.seated(night, chromium, trip.state.gm)
    await phone.turn_to("Map")
    await phone.tap("Fog", "Cover")
    await phone.caught_up()

    await phone.cut_off()
    await phone.reconnect()
    await phone.caught_up()
    await phone.touch([(0.2, 0.4), (0.3, 0.4), (0.4, 0.4)])
    await until(lambda: len(drawing.marks) == 2)

    assert drawing.view(TABLE).box is None
