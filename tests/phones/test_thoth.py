import re

from playwright.async_api import expect
from PySide6.QtGui import QColor, QImage

from companion.games.thoth.rules import folds
from companion.hands import faces
from companion.ink.marks import Fog, Label, Picture, Room, Stamp, Stroke
from companion.ink.view import TABLE
from companion_ui.theme.images import encoded
from tests.support.browser import SMALLEST, USUAL, Browser
from tests.support.expedition import FENNICK, Trip
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, NAMES

WAVE = [(0.2, 0.5), (0.3, 0.42), (0.4, 0.5), (0.5, 0.58), (0.6, 0.5)]


async def two_phones(night, chromium):
    trip = await night.lay(Trip, NAMES[:2], extra=1)
    sizes = {KATE: USUAL, JAMES: SMALLEST}
    return trip, {seat: await Browser.seated(night, chromium, seat, sizes[seat]) for seat in sizes}


def map_of(night, district):
    return night.table.campaign.maps.open(district.map)


def kinds(drawing):
    return [type(mark) for _, mark in drawing.marks.values()]


async def use(phone, tool, *path):
    await phone.tap(re.compile(f"^{tool}$"))
    await expect(phone.button(re.compile(f"^{tool}$"))).to_have_attribute("aria-pressed", "true")
    await phone.touch(path)


async def draw_a_district(night, kate):
    await kate.check("thoth-sheet")
    await kate.tap("Draw the map")
    await use(kate, "Room", (0.15, 0.2), (0.4, 0.3), (0.7, 0.45))
    await until(lambda: folds.queue(night.state, KATE)[0].map)
    drawing = map_of(night, folds.queue(night.state, KATE)[0])
    await use(kate, "Stamp", (0.25, 0.3))
    await use(kate, "Label", (0.48, 0.33))
    await kate.type("The label’s words", "Bone <i>Chapel")
    await kate.check("thoth-label")
    await kate.tap("Write it")
    await use(kate, "Pen", *[(x, y + 0.2) for x, y in WAVE])
    await until(lambda: kinds(drawing) == [Room, Stamp, Label, Stroke])
    await kate.check("thoth-drawing")
    await use(kate, "Erase", (0.2, 0.6), (0.2, 0.7), (0.2, 0.8))
    await until(lambda: Stroke not in kinds(drawing))
    await kate.tap("Undo")
    await until(lambda: Stroke in kinds(drawing))

    await kate.touch([(0.45, 0.5), (0.42, 0.5), (0.4, 0.5)], [(0.55, 0.5), (0.58, 0.5), (0.6, 0.5)])
    await use(kate, "Pen", *WAVE)
    await until(lambda: len(drawing.marks) == 5)
    before, after = (mark.points.box.width for _, mark in [*drawing.marks.values()][-2:])
    assert 1.8 < before / after < 2.2
    await kate.play("Put the map on the pile", "The map is finished")


async def photograph_a_district(night, james):
    photo = QImage(3000, 2000, QImage.Format.Format_RGB32)
    photo.fill(QColor("#88aacc"))
    await james.tap("Draw the map")
    await expect(james.page.locator("canvas[data-ready=true]")).to_be_visible()
    camera = james.page.get_by_label("Photo")
    await camera.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"no"})
    await james.sees("not a picture")
    jpeg = encoded(photo, "JPEG")
    await camera.set_input_files({"name": "b.jpg", "mimeType": "image/jpeg", "buffer": jpeg})
    await until(lambda: folds.queue(night.state, JAMES)[0].map)
    ((_, picture),) = map_of(night, folds.queue(night.state, JAMES)[0]).marks.values()
    assert isinstance(picture, Picture) and round(picture.shape, 2) == 0.67
    await james.check("thoth-photo-small")
    await james.play("Put the map on the pile", "The map is finished")


async def test_a_whole_expedition_is_played_on_phones_within_the_tap_budgets(night, chromium):
    trip, phones = await two_phones(night, chromium)
    kate, james = phones.values()

    def writers():
        return [
            s for s in phones if any(not folds.at_map(one) for one in folds.queue(trip.state, s))
        ]

    while writers():
        for seat in writers():
            sheet = folds.queue(trip.state, seat)[0]
            await phones[seat].caught_up()
            if sheet.number == 1:
                await phones[seat].check(f"thoth-{type(sheet).__name__.lower()}-{sheet.step}")
            assert await phones[seat].make() == 1
    await draw_a_district(night, kate)
    await photograph_a_district(night, james)
    while trip.state.phase != "exploring" or trip.state.city_shown:
        phone = phones[trip.state.gm or KATE]
        await phone.caught_up()
        await phone.check(f"thoth-{trip.state.phase}")
        await phone.make()

    gm = phones[trip.state.gm]
    player = james if gm is kate else kate
    assert await player.make("Stunt") == 1
    assert await player.make("Doom") == 1
    await player.tap("Slow or loud")
    assert await player.make("Cunning") == 1
    assert trip.state.draws["dice doom"] == 2
    assert await gm.make("AddMonster") <= 3
    await player.caught_up()
    await player.check("thoth-player")
    await gm.check("thoth-gm")
    assert await player.make("Attack") <= 2
    assert await player.make("Attack") <= 2
    assert await gm.make("Hurt") == 2
    await player.turn_to("Mine")
    await player.check("thoth-explorers")

    drawing = map_of(night, trip.state.level)
    await gm.turn_to("Map")
    await use(gm, "Fog", (0.3, 0.3), (0.5, 0.35), (0.6, 0.4))
    await until(lambda: Fog in kinds(drawing))
    await use(gm, "Tokens", (0.35, 0.3))
    await gm.tap("Send the party here")
    await until(lambda: trip.state.level.party)
    await gm.check("thoth-gm-map")
    await player.turn_to("Map")
    await player.touch(WAVE, lift=False)
    await until(lambda: drawing.wet(TABLE))
    await player.check("thoth-player-map")
    await player.lift()
    await until(lambda: "shared" in [layer for layer, _ in drawing.marks.values()])

    await gm.turn_to("Play")
    assert await gm.make("GoDown") <= 3
    assert phones[trip.state.gm] is player
    await gm.turn_to("Mine")
    await gm.caught_up()
    assert trip.state.levels[0].entries[1] not in await gm.words()
    await player.turn_to("Play")
    await player.make("GoHome")
    await gm.turn_to("Play")
    await gm.sees("Home to Gadding")
    await gm.check("thoth-home")


async def test_a_phone_cut_off_in_mid_fold_keeps_its_words(night, chromium):
    _, phones = await two_phones(night, chromium)
    kate, james = phones.values()
    await kate.type("Name a district", "The Dyers’")

    await kate.cut_off()
    await james.sees("Kate offline")
    await james.make()
    await kate.reconnect()
    await night.restart()
    await kate.page.reload()
    await expect(kate.page.get_by_label("Name a district of Thoth", exact=True)).to_have_value(
        "The Dyers’"
    )

    await kate.cut_off()
    await kate.type("Name a district", "The Dyers’ Terraces")
    await kate.tap("Fold and pass to James")
    await james.make()
    await kate.reconnect()
    await until(lambda: night.state.districts[0].entries == ["The Dyers’ Terraces"])
    await james.caught_up()
    assert "Terraces" not in await james.words()


async def test_a_half_typed_label_outlasts_a_reload_with_its_place_and_layer(night, chromium):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    gm = await Browser.seated(night, chromium, trip.state.gm)
    await gm.turn_to("Map")
    await gm.tap(re.compile("^Label$"), "Notes")
    await gm.touch([(0.3, 0.4)])
    await gm.type("The label’s words", "A false fl")
    (remote_map,) = (phone._remote_map for phone in night.room.phones)
    place = remote_map._label[0].points

    await gm.page.reload()

    await expect(gm.page.get_by_label("The label’s words")).to_have_value("A false fl")
    await gm.tap("Write it")
    await expect(gm.page.get_by_label("The label’s words")).to_have_count(0)
    ((layer, label),) = drawing.marks.values()
    assert (layer, label.text, label.points) == ("notes", "A false fl", place)
    await gm.page.reload()
    await expect(gm.page.locator("canvas[data-ready=true]")).to_be_visible()
    await expect(gm.page.get_by_label("The label’s words")).to_have_count(0)


async def test_a_rare_move_does_not_take_over_the_question_that_the_tests_share(night, chromium):
    trip = await night.lay(Trip, NAMES[:2])
    trip.set_out().meet("Troll")
    trip.meet("Bat")
    phone = await Browser.seated(night, chromium, trip.explorer(FENNICK).owner)
    await expect(phone.page.locator("[data-move=Wield]")).to_be_visible()
    await phone.sees("Who rolls?")


async def test_the_laptop_calls_a_writer_who_has_no_phone(night):
    await night.lay(Trip, NAMES[:2], extra=2)
    assert "Pass the laptop to Kate" in await night.do(night.host.words)
    await night.seated(KATE)

    words = await night.do(night.host.words)
    assert "James has sheets waiting" in words and "Pass the laptop to James" in words

    await night.seated(JAMES)
    words = await night.do(night.host.words)
    assert "Kate is on their phone" in words and "Pass the laptop" not in words


def test_a_gm_is_not_shown_as_their_dead_explorer(campaign):
    trip = Trip(campaign).set_out()
    for explorer in trip.state.living[1:]:
        trip.gm("Dies", explorer=explorer.number)
    trip.gm("GoDown")
    gm = trip.state.gm
    assert any(one.seat == gm and one.dead for one in trip.table.portraits.busts(None).values())

    shown = faces.news(trip.table, gm, own_page=False)["seats"]
    assert gm not in shown and any("dead" in address for address in shown.values())
