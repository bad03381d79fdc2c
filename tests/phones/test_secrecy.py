"""Two games that differ in one secret send the same bytes to everyone who may not know it."""

import asyncio

import pytest
from PySide6.QtGui import QImage

from companion.ink.access import Access
from companion.ink.city_marks import Building, Street
from companion.ink.geometry import Box, Points
from companion.ink.keying import MapKey
from companion.ink.marks import Fog, Label, Picture, Room, Stroke, at
from companion.ink.pins import Pin
from companion.rules.sheets import Shelf
from companion.rules.shelves import moves_on
from companion.store.maps import image_name
from companion_ui.theme.images import encoded
from tests.support import gods
from tests.support.expedition import Trip
from tests.support.secrets import PAIRS, PUT_AWAY
from tests.support.sitting import JAMES, JOHN, Sitting

SCREEN = "screen"


def claims_handed_in(campaign, variant):
    game = Sitting(campaign)
    game.open_sheet(aloud="phones")
    ticks = f"{game.state.score_sheet.scoring[3 + variant].number}:1"
    game.table.save_draft(JOHN, "ticks", ticks)
    game.table.send(JOHN, "HandIn", {"ticks": ticks})
    return game.table, JOHN


def a_fold(campaign, variant):
    trip = Trip(campaign)
    trip.play(JAMES, "Write", text=("The Dyers’ Terraces", "Eel Market")[variant])
    return trip.table, JAMES


def under_the_fog(campaign, variant):
    """Rooms, notes, a photo's hidden half and a hidden monster, beside what the table has seen."""
    trip = Trip(campaign).set_out()
    gm, drawing = trip.state.gm, trip.table.new_map()
    trip.gm("UseMap", map=drawing.number)
    photo = QImage(256, 64, QImage.Format.Format_RGB32)
    photo.fill(0x808080)
    for x in range(200, 256):
        photo.setPixel(x, 30, 0xFF0000 * variant)
    data = encoded(photo, "PNG")
    laid = Picture(at(450, 100), 800, image=image_name(data), shape=0.25)
    drawing.add(gm, "prepared", laid, images={laid.image: data})
    drawing.add(gm, "prepared", Room(Points.of(Box(64, 256, 640 + 128 * variant, 416).corners)))
    drawing.add(gm, "notes", Label(at(160, 320), text=("Trap", "Gold")[variant]))
    key = MapKey(drawing, Access.gm(gm))
    for n in range(1 + variant):
        key.write(key.place((100, 100 + 50 * n)), "title", ("Gate", "Well")[variant])
    key.write(found := key.place((200, 400)), "secret", ("An eel", "A key")[variant])
    key.write(found, "aloud", ("It drips", "It hums")[variant])
    key.set_found(found, True)
    drawing.add(gm, "fog", Fog(Points.of(Box(0, 0, 320, 480).corners)))
    monster = trip.meet(list(trip.state.species)[variant], "HideMonster")
    trip.gm("MoveHidden", token=monster, x=100 + 100 * variant, y=300)
    return trip.table, gm


def on_the_move(campaign, variant):
    """The party walks down a street, past a shut house, and fights a monster that it wounds."""
    trip = Trip(campaign).set_out()
    gm, drawing = trip.state.gm, trip.table.new_map()
    trip.gm("UseMap", map=drawing.number)
    house = Building(Points.of(Box(100, 230, 500, 500).corners))
    drawing.add(gm, "prepared", Street(Points.of([(0, 200), (2000, 200)])), house)
    strongroom = Room(Points.of(Box(120 + 100 * variant, 240, 400, 300).corners))
    inside = Pin(at(300, 245), title=("Mint", "Morgue")[variant])
    drawing.add(gm, "prepared", strongroom, *[inside] * (1 + variant), Pin(at(1500 + variant, 200)))
    drawing.add(gm, "notes", Pin(at(310 + variant, 200), title=("Pit", "Snare")[variant]))
    waiting = (("Bat",), ("Troll", "Bat"))[variant]
    drawing.add(gm, "prepared", Pin(at(380, 200), title="Well", waiting=waiting, loot=waiting))
    trip.gm("MoveToken", token=0, x=300, y=200)
    trip.gm("MoveHidden", token=trip.meet("Bat", "HideMonster"), x=396 + 400 * variant, y=200)
    trip.gm("WoundMonster", monster=trip.meet("Troll"), amount=2 + 5 * variant)
    return trip.table, gm


def of_the_gods(name):
    return lambda campaign, variant: (gods.with_secret(campaign, name, variant), gods.ORACLE)


GAMES = {
    **PAIRS,
    **{name: of_the_gods(name) for name in gods.SECRETS},
    **{build.__name__: build for build in (claims_handed_in, a_fold, under_the_fog, on_the_move)},
}
# By the end of these, even the one who knew is no longer shown it.
FORGOTTEN = {*PUT_AWAY, "abandoned", "reason_never_told"}


async def everything_sent(night, table):
    """To each seat as it opens every page and every move, and to a browser's stage."""
    with table.campaign.file.writing() as db:
        db.execute("update campaign set room = 'BCDFG'")
    await night.open(table)
    wires = {}
    for seat in table.state.seated:
        wires[seat] = await night.seated(seat)
        await asyncio.gather(*(wire.settle() for wire in wires.values()))

    async def look_round(wire):
        for tab in ("reference", "own", "table", "more"):
            news = await wire.look(tab)
        more = moves_on(tuple(Shelf.model_validate(shelf) for shelf in news["hand"]["more"]))
        for move in (name for name in more if "offer" in news["moves"][name]):
            await wire.look("play", move)
        if news["board"] or news["sketch"]:
            await wire.open_map()
            assert wire.all("bytes")

    await asyncio.gather(*map(look_round, wires.values()))
    wires[SCREEN] = await night.wire(code="BCDFG", screen=True)
    await wires[SCREEN].next("bytes")
    sent = {who: [m for m in wire.heard if m["say"] != "key"] for who, wire in wires.items()}
    for wire in wires.values():
        await wire.close()
    return sent


@pytest.mark.parametrize("name", GAMES)
async def test_a_secret_reaches_only_the_phone_that_may_know_it(night, name, monkeypatch):
    monkeypatch.setattr("companion.hands.limits.Effort.fair_rest", lambda _: 0)  # only for speed
    await night.do(night.host.window.hide)
    night.phones._news_ends.setInterval(10**6)
    sent = []
    for variant in (0, 1):
        table, owner = GAMES[name](night.campaign(), variant)
        sent.append(await everything_sent(night, table))
    if sent[0][SCREEN] != sent[1][SCREEN]:  # Qt shades a large letter differently the first time
        sent[0] = await everything_sent(night, GAMES[name](night.campaign(), 0)[0])

    for who in sent[0].keys() - {owner}:
        for one, other in zip(sent[0][who], sent[1][who], strict=True):
            assert one == other, who
    assert owner is None or name in FORGOTTEN or sent[0][owner] != sent[1][owner]


async def test_drawing_under_the_fog_sends_the_players_nothing_at_all(night):
    table, gm = under_the_fog(night.campaign(), 0)
    await night.open(table)
    player = await night.seated(table.state.players[0])
    await player.open_map()
    drawing, heard = table.campaign.maps.open(1), len(player.heard)

    drawing.add(gm, "prepared", Stroke(Points.of([(800, 800), (900, 900)])))
    drawing.add(gm, "notes", Stroke(Points.of([(80, 300), (200, 300)])))
    await player.settle()
    assert player.heard[heard:] == [{"say": "pong"}]

    drawing.add(gm, "prepared", Stroke(Points.of([(80, 300), (200, 300)])))
    await player.next("bytes")


async def test_a_gm_who_has_handed_over_can_neither_see_nor_mark_that_map(night):
    table, gm = under_the_fog(night.campaign(), 0)
    await night.open(table)
    wire = await night.seated(gm)
    await wire.open_map()
    marks = dict(table.campaign.maps.open(1).marks)
    assert await wire.move("UseMap", map=1) == "That move is not in your hand."
    assert await wire.move("BringSketch", map=1) == "That move is not in your hand."

    table.send(gm, "GoDown", {})
    await wire.settle()
    pictures = len(wire.all("bytes"))
    await wire.open_map()
    await wire.draw([700, 700], [800, 800])

    assert len(wire.all("bytes")) == pictures and wire.news["board"] is None
    assert table.campaign.maps.open(1).marks == marks
