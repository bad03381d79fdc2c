"""A hero's sheet, to be filled in."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from companion.games.gods.paper.sheets import HeroSheet
from companion.games.gods.tables import BEST_TRAIT, TRAITS, Trait
from companion.rules.seats import Seat
from companion.rules.wording import signed
from companion_ui.games.gods.console.paper.lines import Changed, bound_line, growing_lines
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.materials import draw_plate
from companion_ui.theme.paint import inset, rounded, stroke
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.containers import Leather
from companion_ui.widgets.keys import key_name
from companion_ui.widgets.layout import column
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile

_VALUES = range(BEST_TRAIT + 1)


class TraitScale(Tile):
    """Tap a value or type it. Space steps through them."""

    def __init__(self, sheet: HeroSheet, trait: Trait, name: str, changed: Changed) -> None:
        super().__init__(trait, self._step, look="bare", name=name)
        self._sheet, self._trait, self._changed = sheet, trait, changed
        self.setAccessibleDescription(signed(self._value))
        self.high(34)

    @property
    def _value(self) -> int:
        return self._sheet.traits.get(self._trait, 0)

    def place_of(self, value: int, rect: QRectF) -> QRectF:
        width = rect.width() * 0.64 / len(_VALUES)
        left = rect.right() - width * (len(_VALUES) - value)
        return QRectF(left, rect.top(), width, rect.height())

    def _set(self, value: int) -> None:
        self._sheet.traits[self._trait] = value
        self.setAccessibleDescription(signed(value))
        self.update()
        self._changed()

    def _step(self) -> None:
        self._set((self._value + 1) % len(_VALUES))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for value in _VALUES:
            if self.place_of(value, QRectF(self.rect())).contains(event.position()):
                self._set(value)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (key := key_name(event)) in map(str, _VALUES):
            self._set(int(key))
        elif not key.isdigit():
            super().keyPressEvent(event)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        font = label_font(18, bold=True)
        draw_text(painter, inset(rect, 8, 0), self.label, font, palette.IVORY)
        for value in _VALUES:
            pill, chosen = inset(self.place_of(value, rect), 4, 3), value == self._value
            if chosen:
                draw_plate(painter, pill, shadow=False)
            else:
                stroke(painter, rounded(pill, 12), palette.DARK_BRASS, 1.2)
            ink = palette.INK if chosen else palette.MIST
            draw_text(painter, pill, signed(value), font, ink, CENTRE)


def hero_card(seat: Seat, heading: str, sheet: HeroSheet, changed: Changed) -> Leather:
    lines = column(
        Label(heading, label_font(17, bold=True), palette.GILT),
        bound_line("The hero’s name", sheet, "name", f"hero {seat}", changed),
        bound_line("“I am …,” and then?", sheet, "introduction", f"introduction {seat}", changed),
        column(*(TraitScale(sheet, t, f"trait {seat} {t}", changed) for t in TRAITS), gap=0),
        growing_lines("A Gift, from a god", sheet.gifts, f"gift {seat}", changed),
        growing_lines("A deed", sheet.deeds, f"deed {seat}", changed),
        None,
        gap=4,
        margin=10,
    )
    return Leather(lines)
