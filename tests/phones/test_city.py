"""Drawing a city on a phone."""

import re

from companion.ink.city_marks import Building, Street
from companion.ink.view import TABLE, WHOLE
from tests.support.browser import SMALLEST, Browser
from tests.support.expedition import Trip
from tests.support.marks import marks_of
from tests.support.night import until


def drawn(trip, kind):
    number = trip.state.level.map
    marks = marks_of(trip.table.campaign.maps.open(number)) if number else []
    return [mark for mark in marks if isinstance(mark, kind)]


async def on_a_blank_level(night, chromium):
    trip = (await night.lay(Trip)).set_out()
    gm = await Browser.seated(night, chromium, trip.state.gm, SMALLEST)
    await gm.turn_to("Map")
    return trip, gm


async def test_a_finger_draws_a_street_and_lines_it_with_houses(night, chromium):
    trip, gm = await on_a_blank_level(night, chromium)
    await gm.page.get_by_label("Group of tools").select_option("City")
    await gm.sees("Avenue")
    await gm.touch([(0.1, 0.5), (0.5, 0.45), (0.9, 0.5)])
    await until(lambda: drawn(trip, Street))
    await gm.tap(re.compile("^Fill$"), "Hovels")
    await gm.touch([(0.1, 0.2), (0.9, 0.2), (0.9, 0.7), (0.1, 0.7)])
    await until(lambda: len(drawn(trip, Building)) > 10)
    await gm.check("thoth-city-tools")

    [street] = drawn(trip, Street)
    assert not any(house.region.grown(-1) & street.region for house in drawn(trip, Building))


async def test_one_tap_draws_a_district_with_the_party_at_its_stairs(night, chromium):
    trip, gm = await on_a_blank_level(night, chromium)
    await gm.sees("Draw me a district")
    await gm.check("thoth-map-blank")
    await gm.tap("Draw me a district")
    await until(lambda: drawn(trip, object))

    level = trip.table.campaign.maps.open(trip.state.level.map)
    assert len(level.view(WHOLE).key) >= 6
    assert level.view(TABLE).clear.holds(trip.state.level.party)
    assert not all(level.view(TABLE).clear.holds(e.pin.points[0]) for e in level.view(WHOLE).key)
    await gm.check("thoth-map-dealt")
    await gm.tap("Undo")
    await until(lambda: not level.marks)


async def test_the_gm_rewords_the_districts_three_entries(night, chromium):
    trip, gm = await on_a_blank_level(night, chromium)
    name, _, since, _ = trip.state.level.entries
    await gm.turn_to("More")
    await gm.type("Find a move", "reword")
    await gm.tap("Reword the district")
    await gm.type("Before it sank", "A <b>rope</b> walk")
    await gm.type("Phenomena", "")
    await gm.check("thoth-district-entries")
    await gm.play("Reword the district")

    assert trip.state.level.entries == [name, "A <b>rope</b> walk", since, ""]
    others = [None, *trip.state.players]
    assert not any("rope" in repr(trip.table.journal(seat).latest(1)) for seat in others)
    assert not any(trip.table.actions(seat)["RewordDistrict"].offers for seat in others)


async def test_neither_a_second_tap_nor_coming_back_deals_another(night):
    trip = (await night.lay(Trip)).set_out()
    wire = await night.seated(trip.state.gm)
    await wire.open_map()
    for _ in range(2):
        await wire.say("pick", what="option", name="deal")
    await wire.open_map()
    level = trip.table.campaign.maps.open(trip.state.level.map)
    assert level.last_edit == 1
    await wire.say("pick", what="tool", name="district")
    await wire.say("pick", what="option", name="district 0 0")
    await wire.open_map()

    await wire.close()
    await (back := await night.wire(key=wire.key)).open_map()
    assert level.last_edit == 2
    assert [tool["id"] for tool in back.last("bars")["tools"] if tool["chosen"]] == ["district"]
