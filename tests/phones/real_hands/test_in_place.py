"""The screen does not jump."""

import re

from playwright.async_api import expect

from companion.games.thoth.rules import folds
from companion.ink.geometry import Box, Points
from companion.ink.marks import Room, Stroke
from tests.support.browser import Browser
from tests.support.expedition import Trip
from tests.support.gods import ANA, BEN, CY, Gods
from tests.support.night import until
from tests.support.sitting import JAMES, KATE


async def test_a_sheet_that_arrives_leaves_the_one_being_typed_and_shows_a_badge(night, chromium):
    trip = await night.lay(Trip)
    james = await Browser.seated(night, chromium, JAMES)
    field, held = james.page.locator("form .ruled").first, len(folds.queue(trip.state, JAMES))
    await field.fill("Eel")

    await night.do(trip.play, KATE, "Write")
    await james.caught_up()
    await james.page.keyboard.type(" market")

    await expect(field).to_have_value("Eel market")
    await james.turn_to("Table")
    await expect(james.page.locator("nav .count")).to_have_text(str(held + 1))


async def test_a_sheet_that_arrives_lets_a_drawer_finish_the_stroke(night, chromium):
    trip = await night.lay(Trip)
    await night.do(trip.host, "QuickFill", part="districts")
    james = await Browser.seated(night, chromium, JAMES)
    district = folds.queue(trip.state, JAMES)[-1].number
    await james.turn_to("Draw")
    await james.touch([(0.2, 0.5), (0.4, 0.4), (0.6, 0.5)], lift=False)
    await until(lambda: trip.state.district(district).map)

    await night.do(trip.play, KATE, "Write")
    await james.caught_up()
    await james.lift()

    drawing = trip.table.campaign.maps.open(trip.state.district(district).map)
    await until(lambda: [type(mark) for _, mark in drawing.marks.values()] == [Stroke])
    await expect(james.page.locator("canvas")).to_be_visible()


async def test_the_gms_cover_notes_and_zoom_outlast_a_tab_a_move_and_a_restart(night, chromium):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    drawing.add(trip.state.gm, "prepared", Room(Points.of(Box(0, 0, 600, 400).corners)))
    gm = await Browser.seated(night, chromium, trip.state.gm)

    def pressed(name):
        return expect(gm.button(re.compile(f"^{name}$"))).to_have_attribute("aria-pressed", "true")

    async def in_view():
        await expect(gm.page.locator("canvas[data-ready=true]")).to_be_visible()
        (phone,) = night.room.phones
        await until(lambda: phone._remote_map._window.box)
        return phone._remote_map._window.box

    await gm.turn_to("Map")
    await gm.touch([(0.45, 0.2), (0.3, 0.2)], [(0.55, 0.2), (0.7, 0.2)])
    await gm.tap("Pen", "Notes", "Fog", "Cover")
    zoomed = await in_view()
    await pressed("Cover")
    await gm.turn_to("Play")
    await night.do(trip.host, "Doom")
    await gm.turn_to("Map")
    await pressed("Cover")

    await night.restart()
    await gm.page.reload()
    await pressed("Cover")
    await gm.tap("Pen")
    await pressed("Notes")
    assert await in_view() == zoomed


async def test_each_hero_has_suggestions_of_their_own_which_stay_and_are_saved(night, chromium):
    def unmade(campaign):
        gods = Gods(campaign)
        for _ in (ANA, BEN, CY):
            gods.table.undo()
        return gods

    gods = await night.lay(unmade)
    ana, ben = [await Browser.seated(night, chromium, seat) for seat in (ANA, BEN)]

    async def suggested(phone):
        await phone.caught_up()
        return [await one.input_value() for one in await phone.page.locator("form .ruled").all()]

    seen = await suggested(ana)
    assert len(seen) == 3 and not set(seen) & set(await suggested(ben))
    await ben.type("The Gift", seen[-1])  # so that the laptop would now suggest another to Ana
    await ben.make()
    assert await suggested(ana) == seen
    await ana.make()

    hero = gods.state.heroes[ANA]
    assert [hero.name, hero.introduction, hero.gifts[0].name] == seen
