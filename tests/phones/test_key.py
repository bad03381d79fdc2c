"""A map's key on a phone."""

import re

from playwright.async_api import expect

from companion.games.thoth.rules import folds
from companion.ink.marks import Label, at
from companion.ink.pins import Pin
from companion.ink.view import TABLE, WHOLE
from tests.support.browser import SMALLEST, Browser
from tests.support.expedition import Trip
from tests.support.night import until
from tests.support.sitting import NAMES


async def on_the_map(night, chromium, *pins):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    drawing.add(trip.state.gm, "prepared", *pins)
    gm = await Browser.seated(night, chromium, trip.state.gm, SMALLEST)
    await gm.turn_to("Map")
    return trip, drawing, gm


def titles(drawing, sight=WHOLE):
    return [entry.title for entry in drawing.view(sight).key]


async def test_the_gm_keys_a_map_and_reads_a_pin_to_the_table(night, chromium):
    trip, drawing, gm = await on_the_map(night, chromium, Pin(at(100, 100), title="Gate"))
    await gm.tap(re.compile("^Pin$"))
    await gm.touch([(0.8, 0.3)])
    await gm.type("Name this place", "Assay <b>House")
    await gm.type("Read aloud", "A gold sun.\nScales rock.")
    await gm.type("GM only", "An eel sleeps.")
    bestiary = gm.page.get_by_label("Add from the bestiary")
    assert await bestiary.input_value() == "Add from the bestiary"
    await bestiary.select_option("Troll")
    await gm.type("Loot", "True weight\n\nA key")
    await gm.check("thoth-pin")
    await gm.tap("All pins", "Move Assay <b>House up")
    await until(lambda: titles(drawing) == ["Assay <b>House", "Gate"])
    await gm.check("thoth-key")
    pin = drawing.view(WHOLE).key[0].pin
    assert (pin.aloud, pin.secret) == ("A gold sun.\nScales rock.", "An eel sleeps.")
    assert (pin.waiting, pin.loot) == (("Troll",), ("True weight", "A key"))
    await gm.tap(re.compile("^1 Assay"), "Show on the TV")
    await gm.sees("Take down")
    assert trip.table.tv.card.paragraphs == (pin.aloud,)
    assert titles(drawing, TABLE) == [pin.title]
    await gm.tap("Hide it again")
    await until(lambda: not trip.table.tv.card and not titles(drawing, TABLE))
    await gm.tap("Delete the pin")
    await until(lambda: titles(drawing) == ["Gate"])

    await gm.tap(re.compile("^Label$"))
    await gm.touch([(0.3, 0.7)])
    await gm.type("The label’s words", "Rope Gate\n" + "and so on " * 30)
    await gm.tap("Write it")
    await until(lambda: isinstance([*drawing.marks.values()][-1][1], Label))
    label = [*drawing.marks.values()][-1][1]
    assert label.lines[0] == "Rope Gate" and len(label.text) > 300


async def test_words_typed_into_a_pin_offline_arrive_later(night, chromium):
    _, drawing, gm = await on_the_map(night, chromium, Pin(at(100, 100), title="Gate"))
    await gm.tap(re.compile("^Key$"), "Gate")
    await gm.sees("GM only")
    await gm.cut_off()
    await gm.type("GM only", "The toll is a tooth.")
    await gm.type("Read aloud", "It cre")
    await gm.reconnect()
    await until(lambda: drawing.view(WHOLE).key[0].pin.secret == "The toll is a tooth.")
    await gm.page.reload()
    await gm.tap(re.compile("^Key$"), "Gate")
    await expect(gm.page.get_by_label("Read aloud")).to_have_value("It cre")
    await until(lambda: drawing.view(WHOLE).key[0].pin.aloud == "It cre")


async def test_a_blank_sheets_map_can_begin_with_a_pin(night, chromium):
    trip = await night.lay(Trip, NAMES[:2], extra=1)
    trip.host("UsePaper", part="explorers")
    while waiting := [one for one in folds.unfinished(trip.state) if not folds.at_map(one)]:
        trip.play(waiting[0].holder, "Write", text="Salt")
    drawer = await Browser.seated(night, chromium, seat := trip.state.districts[0].holder)
    await drawer.tap("Draw the map", re.compile("^Pin$"))
    await drawer.touch([(0.5, 0.5)])
    await drawer.type("Name this place", "Bone Chapel")
    assert not await drawer.button("Mark found").count()
    await drawer.tap("Back to the map")
    drawing = trip.table.campaign.maps.open(folds.queue(trip.state, seat)[0].map)
    await until(lambda: titles(drawing) == ["Bone Chapel"])


async def test_only_the_gms_phone_opens_or_changes_a_pin(night):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    (mark,) = drawing.add(trip.state.gm, "prepared", Pin(at(100, 100), aloud="It creaks."))
    wire = await night.seated(next(seat for seat in trip.state.present if seat != trip.state.gm))
    await wire.open_map()
    await wire.say("pick", what="pin", name=str(mark))
    for what in "title", "found", "show", "delete":
        about = {"game": trip.table.number, "map": drawing.number, "mark": mark}
        await wire.say("keying", id=what, what=what, text="Mine", **about)
        assert "Only the GM" in (await wire.next("done", "refused"))["why"]
    assert drawing.last_edit == 1 and not trip.table.tv.card and "creaks" not in repr(wire.heard)
