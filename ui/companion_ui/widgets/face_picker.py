"""Controls for putting a face together: a large preview, its parts, and each part's choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.portraits.kit import Portrait, in_words
from companion_ui.pieces.portraits import draw_portrait
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import inset
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.layout import Box, Grid, Painted, column, row
from companion_ui.widgets.tile import Tile


class FaceTile(Tile):
    """A face over its label."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        portrait: Portrait,
        colour: int | None = None,
        *,
        lit: bool = False,
        name: str = "",
    ) -> None:
        super().__init__(label, action, look="quiet", lit=lit, name=name)
        self._portrait, self._colour = portrait, colour

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        room = inset(rect, 4)
        draw_portrait(painter, room.adjusted(0, 2, 0, -26), self._portrait, self._colour)
        line, font = room.adjusted(0, room.height() - 24, 0, 0), label_font(17, bold=self.lit)
        draw_text(painter, line, self.label, font, palette.IVORY, CENTRE, smallest=14)


class _Preview(Painted):
    def __init__(self, portrait: Portrait, colour: int | None) -> None:
        super().__init__()
        self._portrait, self._colour = portrait, colour

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_portrait(painter, rect, self._portrait, self._colour)


class FacePicker(Painted):
    """It only shows a face and asks for changes. `pick` is given a part and a choice."""

    def __init__(self, pick: Callable[[str, str], object]) -> None:
        self._body: Box = row(gap=20)
        super().__init__(self._body)
        self._pick, self._part = pick, ""
        self._choices = column(gap=14)

    def show_face(self, portrait: Portrait, colour: int | None, actions: list[Tile]) -> None:
        side = column(_Preview(portrait, colour).wide(270).high(300), *actions, None, gap=8)
        self._choices = column(gap=14)
        self._body.refill(side, (self._choices, 1))
        self._open(portrait, colour, self._part)

    def _open(self, portrait: Portrait, colour: int | None, part: str) -> None:
        self._part = part = part if part in portrait.choices else next(iter(portrait.choices))
        tabs = [
            Tile(
                in_words(other),
                partial(self._open, portrait, colour, other),
                lit=other == part,
                size=17,
                centred=True,
                name=f"part {other}",
            ).high(42)
            for other in portrait.choices
        ]
        choices = portrait.choices[part]
        tiles = [
            FaceTile(
                in_words(choice),
                partial(self._pick, part, choice),
                portrait.with_part(part, choice),
                colour,
                lit=choice == portrait[part] and not portrait.picture,
                name=f"choice {choice}",
            ).high(136 if len(choices) > 12 else 190)
            for choice in choices
        ]
        self._choices.refill(Grid(tabs, 7, 6), Grid(tiles, 9 if len(choices) > 12 else 6, 6), None)
