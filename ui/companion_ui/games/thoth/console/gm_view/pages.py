"""The pages beside the GM's map: the district's sheet, a pin's entry, and a monster's card."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.thoth.gm_moves import SOFT_MOVES, YESES
from companion.games.thoth.views.models import MonsterCard, Screen
from companion.games.thoth.views.pointing import Preset, Thing
from companion.ink.pins import KeyEntry
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.maps.editor.key.parts import Badge, GlyphTile, draw_gm_only
from companion_ui.maps.render.pins import PLUM
from companion_ui.passages.marks import PaperTile, ruled_heading
from companion_ui.pieces.glyphs import draw_glyph
from companion_ui.pieces.medallion import draw_boss
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.layout import Box, Grid, Item, Painted, column, row
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_THINGS_IN_VIEW = 3  # more than this scroll with the words


@dataclass(frozen=True)
class PageCallbacks:
    do: Callable[[Preset], object]
    to_district: Callable[[], object]
    to_pin: Callable[[int], object]
    to_monster: Callable[[int], object]


class _Emblem(Painted):
    """A monster's emblem, or a star for loot."""

    def __init__(self, emblem: str, side: int) -> None:
        super().__init__()
        self._emblem = emblem
        self.wide(side).high(side)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        centre, radius = rect.center(), rect.width() / 2 - 1
        if self._emblem:
            draw_emblem(painter, centre, radius, self._emblem)
        else:
            draw_boss(painter, centre, radius)
            draw_glyph(painter, centre, radius * 1.1, "star", palette.GILT)


class _GmOnly(Painted):
    def __init__(self, text: str) -> None:
        words = Label(text, label_font(16), palette.INK, wrap=True)
        head = Label("GM only", title_font(16), PLUM)
        super().__init__(column(head, words, gap=0, margin=(10, 5, 8, 6)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_gm_only(painter, rect)


def page(*items: Item) -> Parchment:
    return Parchment(column(*items, gap=4, margin=(12, 10, 10, 10)))


def district_page(
    screen: Screen, key: Sequence[KeyEntry], moves: Sequence[Tile], do: PageCallbacks
) -> Parchment:
    lines: list[Item] = [Label(screen.title, story_font(22, bold=True), palette.INK, wrap=True)]
    for title, text in (*screen.entries, *screen.meanings):
        lines.append(Label(title, label_font(16, bold=True), palette.RED, wrap=True))
        lines.append(Label(text, story_font(16), palette.INK, wrap=True))
    monsters = [
        _link(
            card.name,
            "hidden" if card.hidden else "{} of {}".format(*card.health or (0, 0)),
            partial(do.to_monster, card.number),
            f"monster {card.number}",
        )
        for card in sorted(screen.monsters, key=lambda card: card.hidden)
    ]
    places = [
        _link(
            f"{one.number}. {one.title}",
            "found" * one.found,
            partial(do.to_pin, one.mark),
            f"place {one.number}",
        )
        for one in key
    ]
    lines += [ruled_heading("Monsters"), *monsters] if monsters else []
    lines += [ruled_heading("Moves"), Grid(moves, 2, gap=4)]
    lines += [ruled_heading("Places"), *places] if places else []
    lines += [
        ruled_heading("Soft moves"),
        *_reminders(SOFT_MOVES),
        ruled_heading("If they ask"),
        *_reminders(YESES),
    ]
    return page(Scroll(column(*lines, None, gap=4)))


def _link(label: str, aside: str, action: Callable[[], object], name: str) -> Tile:
    tile = PaperTile(f"{label} · {aside}" if aside else label, action, name=name)
    return tile.wide(100, 400)


def _reminders(prompts: Mapping[str, str]) -> list[Label]:
    lines = (f"{name} — {hint}" for name, hint in prompts.items())
    return [Label(line, label_font(16), palette.INK, wrap=True) for line in lines]


def back_to_district(do: PageCallbacks) -> Tile:
    return GlyphTile("left", "The district’s sheet", do.to_district, "the district")


def pin_page(
    entry: KeyEntry,
    things: Sequence[Sequence[Thing]],
    show: Tile | None,
    send: Preset | None,
    edit: Callable[[], object],
    do: PageCallbacks,
) -> Parchment:
    """`things` are its monsters and its loot. Buttons stay in view, however long its words."""
    badge, pin = Badge(), entry.pin
    badge.entry = entry
    title = Label(entry.title, story_font(20, bold=True), palette.INK, wrap=True)
    status = Label("Found" if entry.found else "Not found yet", label_font(16), palette.SEPIA)
    quill = GlyphTile("quill", "Write in this entry", edit, "edit pin")
    head = row(badge, (column(title, status, gap=0), 1), quill, back_to_district(do), gap=3)
    words: list[Item] = []
    if pin.aloud:
        aloud = Label(pin.aloud, story_font(17, italic=True), palette.INK, wrap=True)
        words += [ruled_heading("Read aloud"), aloud]
    words += [_GmOnly(pin.secret)] if pin.secret else []
    blank = Label("Nothing is written here yet.", story_font(17, italic=True), palette.SEPIA)
    rows = [item for some in things for item in _things(some, do)]
    few = sum(map(len, things)) <= _THINGS_IN_VIEW
    buttons = [show] if show else []
    if send:
        buttons.append(Tile("Send the party", partial(do.do, send), size=16, name="send the party"))
    body = Scroll(column(*(words or [blank]), *([] if few else rows), None, gap=4))
    foot = row(*(tile.high(40) for tile in buttons), gap=4)
    return page(head, (body, 1), foot, *(rows if few else []))


def _things(things: Sequence[Thing], do: PageCallbacks) -> list[Box]:
    """A row for each. The first that is still there gets the keyboard shortcut."""
    rows, keyed = [], False
    for thing in things:
        name = Label(thing.name, story_font(16, bold=True), palette.INK, wrap=True)
        note = Label(thing.note, label_font(15), palette.SEPIA)
        line = row(_Emblem(thing.emblem, 38), (column(name, note, gap=0), 1), gap=7)
        if preset := thing.preset:
            key, keyed = "" if keyed else preset.key, True
            action = partial(do.do, preset)
            tile = Tile(preset.label, action, key=key, size=16, name=f"{preset.label} {thing.name}")
            tile.setAccessibleName(tile.objectName())
            line.add(tile.snug(40))
        rows.append(line)
    return rows


def monster_page(card: MonsterCard, presets: Sequence[Preset], do: PageCallbacks) -> Parchment:
    left, most = card.health or (0, 0)
    state = "In hiding" if card.hidden else "" if left else "Defeated"
    name = Label(card.name, story_font(20, bold=True), palette.INK, wrap=True)
    health = Label(f"Health {left} of {most}", label_font(16, bold=True), palette.RED)
    head = row(
        _Emblem(card.emblem, 56), (column(name, health, gap=0), 1), back_to_district(do), gap=7
    )
    notes = (card.armour, card.damage, state, card.condition, *card.qualities)
    notes += card.moves if card.hidden else ()
    facts = Label(" · ".join(filter(None, notes)), label_font(16), palette.INK, wrap=True)
    tiles = [
        Tile(preset.label, partial(do.do, preset), size=16, name=preset.label).high(40)
        for preset in presets
    ]
    return page(head, (Scroll(column(facts, *tiles, None, gap=4)), 1))
