"""The sample tables: a fight on The Dyers’ Terraces, with a party of fourteen and one of five."""

from collections.abc import Callable, Sequence
from typing import Protocol, cast

from companion.games.thoth.rules import (
    corrections,
    custom_content,
    doom,
    fold_moves,
    fold_shortcuts,
    folds,
    gear,
    harm,
    levels,
    maps,
    monsters,
    party,
    travel,
)
from companion.games.thoth.setup import Setup
from companion.games.thoth.state import Expedition
from companion.ink import sample as drawing
from companion.ink.geometry import Point
from companion.ink.map import Map
from companion.rules.game import Sample
from companion.rules.model import Frozen
from companion.rules.seats import HOST, Seat

_NAMES = ("Noor", "Tomas", "Imogen", "Kwame", "Yuki", "Rafa", "Priya", "Anders")
_TERRACES = (
    drawing.TITLE,
    "Vats of murex purple, and the guild that weighed it",
    "Crabs have moved into the vats, and taken on the colour",
    "The bell rings by itself when the tide turns",
)
_UNDERCROFT = (
    "The Salt Undercroft",
    "Cellars where the kings were pickled",
    "Smugglers keep their stock here",
    "Echoes arrive before the sound",
)
# Name, feature, Armour, HP left, HP, Status, equipment.
_PARTY = (
    ("Old Marl", "A brass nose", 11, 7, 9, 14, "Cutlass, Round shield, Lantern"),
    ("Zenobia", "Wears three hats", 9, 6, 6, 11, "Short bow, Chalk, Jar of eels"),
    ("Fennick", "Always slightly damp", 10, 2, 8, 7, "Dagger, Coil of rope"),
    ("Sister Ash", "Smells of cloves", 12, 9, 10, 12, "Halberd, Holy water, Candles"),
    ("Tully", "Talks to a pet snail", 10, 4, 5, 9, "Sling, Wheel of cheese"),
    ("Odo", "A laugh like a gate", 11, 8, 8, 10, "Mace, Buckler"),
    ("Perpetua", "Dressed for a wedding", 9, 5, 7, 13, "Rapier, Umbrella"),
    ("Grist", "Scarred by a swan", 12, 11, 11, 6, "Greatsword"),
    ("Maudlin", "Never stops humming", 10, 0, 4, 8, "Crossbow, Tin whistle"),
    ("Isidore", "Ink-stained to the elbows", 9, 6, 6, 12, "Thothic phrase book"),
    ("Bex", "One eyebrow, singed", 10, 7, 9, 5, "Hatchet, Fireworks"),
    ("Corvin", "Eyes of two colours", 11, 3, 3, 11, "Boar spear"),
    ("Dulcie", "Very tall, and sorry", 10, 10, 12, 9, "Cudgel, Ten-foot pole"),
    ("Hob", "A fine false beard", 9, 5, 6, 10, "Longbow, Large empty sack"),
)


class _Table(Sample[Expedition], Protocol):
    def new_map(self) -> Map: ...


def play_sample(start: Callable[[Frozen, Sequence[str]], Sample[Expedition]]) -> None:
    for players, explorers in ((8, 14), (6, 5)):
        table = cast(_Table, start(Setup(), _NAMES[:players]))
        _write_districts(table)
        _hire(table, explorers)
        _explore(table)
        _fight(table)


def _seat(table: _Table, name: str) -> Seat:
    return next(place.seat for place in table.state.seats if place.name == name)


def _write_districts(table: _Table) -> None:
    table.play(HOST, fold_shortcuts.UsePaper(part="explorers"))
    written = {_NAMES.index("Rafa") + 1: _TERRACES, _NAMES.index("Yuki") + 1: _UNDERCROFT}
    while sheets := [sheet for sheet in folds.unfinished(table.state) if not folds.at_map(sheet)]:
        seat = sheets[0].holder
        assert seat
        sheet = folds.queue(table.state, seat)[0]
        text = written[sheet.number][sheet.step] if sheet.number in written else ""
        table.play(seat, fold_moves.Write(text=text))


def _draw(table: _Table, title: str, draw: Callable[[Map, int], None]) -> None:
    """Maps are finished one at a time, so that each is the only one there is to draw."""
    drawer = next(d.holder for d in table.state.districts if d.entries[0] == title)
    assert drawer
    blank = table.new_map()
    table.play(drawer, maps.UseMap(map=blank.number))
    draw(blank, drawer)
    table.play(drawer, fold_moves.FinishMap(where="app"))


def _hire(table: _Table, count: int) -> None:
    table.play(HOST, party.Unfold())
    for number, (name, feature, armour, _, hp, status, items) in enumerate(_PARTY[:count], 1):
        copy = party.CopyExplorer(name=name, armour=armour, hp=hp, status=status, items=items)
        table.play(HOST, copy)
        table.play(HOST, corrections.CorrectExplorer(explorer=number, what="feature", text=feature))


def _place(table: _Table, token: int, at: Point) -> None:
    assert table.state.gm
    table.play(table.state.gm, travel.MoveToken(token=token, x=round(at[0]), y=round(at[1])))


def _explore(table: _Table) -> None:
    yuki, rafa = _seat(table, "Yuki"), _seat(table, "Rafa")
    _draw(table, _UNDERCROFT[0], drawing.draw_undercroft)
    table.play(HOST, levels.SetOut())
    _place(table, travel.PARTY, drawing.UNDERCROFT_PARTY)
    table.play(HOST, gear.TakeLoot(name="A king’s spare teeth"))
    table.play(yuki, doom.Announce(omen="The tide is on its way back up"))
    _draw(table, drawing.TITLE, drawing.draw_district)
    table.play(yuki, levels.GoUp())
    table.play(HOST, fold_shortcuts.QuickFill(part="everything"))
    _place(table, travel.PARTY, drawing.PARTY)
    left, top, right, bottom = map(round, drawing.FRAME)
    table.play(rafa, maps.FrameMap(left=left, top=top, width=right - left, height=bottom - top))
    table.play(rafa, doom.Announce(omen="A bell rings, one floor below"))
    meaning = "The troll is ringing for its dinner"
    table.play(rafa, doom.NoteMeaning(card=table.state.badness[-1].number, meaning=meaning))
    for face in (2, 3, 6):
        table.play(HOST, corrections.CorrectDoom(face=face))
    ritual = "When you read an inscription aloud, the GM says what it wakes."
    if not table.state.cards:
        table.play(HOST, custom_content.WriteCard(name="Read the walls", text=ritual, test="Rank"))


def _fight(table: _Table) -> None:
    rafa = _seat(table, "Rafa")
    table.play(rafa, monsters.HideMonster(species="Troll"))
    troll = table.state.level.monsters[0].number
    x, y = map(round, drawing.HIDEOUT)
    table.play(rafa, travel.MoveHidden(token=troll, x=x, y=y))
    if table.state.own_species:
        table.play(rafa, monsters.AddMonster(species="Lantern Crab"))
    else:
        crab = custom_content.BuildMonster(
            name="Lantern Crab",
            damage=1,
            health=8,
            armour=11,
            moves="Lures with light, Snips ropes",
            emblem="lantern-crab",
            where="fight",
        )
        table.play(rafa, crab)
    number = table.state.foes[0].number
    _place(table, number, drawing.LAIR)
    table.play(rafa, monsters.ShowCard(monster=number))
    table.play(rafa, monsters.CorrectMonster(monster=number, health=5))
    for explorer, (_, _, _, left, hp, _, _) in zip(table.state.explorers, _PARTY, strict=False):
        if left < hp:
            table.play(rafa, harm.Hurt(explorer=explorer.number, source="exact", amount=hp - left))
    table.play(HOST, levels.ShowMap())
