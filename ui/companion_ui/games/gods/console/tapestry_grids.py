"""The console's grids of links and standings, and the slider through their history."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QSlider

from companion.games.gods.cards import FACES, Face
from companion.games.gods.rules.tapestry import link_in_words, standing_in_words
from companion.games.gods.views.models import HeroView, SagaView
from companion.rules.seats import Seat
from companion_ui.games.gods.art.icons import draw_standing
from companion_ui.games.gods.art.tapestry_cloth import (
    CHOSEN,
    CLOTH,
    at_era,
    cell_rect,
    draw_grid,
    draw_mark,
    index_ground,
)
from companion_ui.games.gods.stage.selection import StageSelection
from companion_ui.games.gods.stage.standings import GROUNDS
from companion_ui.pieces.cards import draw_index
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import Pictures, draw_cached, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_text, text_width
from companion_ui.widgets.layout import Painted, Sized, px, zoom

_HEAD, _EDGE = 30, 6
_KEPT = Pictures(2)  # a grid that has been rewoven is seldom seen again


_ARROWS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_CHOOSING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Target(NamedTuple):
    name: str
    rect: QRectF  # in design pixels
    choose: Callable[[], object]
    words: str  # for a screen reader


class _GodRows(Painted):
    """A row for each god, whose name can be chosen, and cells that a subclass fills."""

    def __init__(self, choose: Callable[..., object]) -> None:
        super().__init__()
        self._choose = choose
        self._cursor = (0, 0)  # a row, and a place in it
        self.view: SagaView
        self.selection = StageSelection()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_view(self, view: SagaView, selection: StageSelection) -> None:
        self.view, self.selection = view, selection
        self.update()

    @property
    def _size(self) -> tuple[float, float]:
        return self.width() / zoom() - 2 * _EDGE, self.height() / zoom() - 2 * _EDGE - _HEAD

    @property
    def cells(self) -> QRectF:
        raise NotImplementedError

    def cells_of(self, god: Face) -> list[Target]:
        raise NotImplementedError

    def targets_of(self, god: Face) -> list[Target]:
        name = Target(god, self._row(god), partial(self._choose, god), self.view.gods[god].name)
        return [name, *self.cells_of(god)]

    @property
    def under_cursor(self) -> Target:
        row, place = self._cursor
        targets = self.targets_of(FACES[row])
        return targets[min(place, len(targets) - 1)]

    def _row(self, god: Face) -> QRectF:
        cells = self.cells
        height = cells.height() / len(FACES)
        return QRectF(_EDGE, cells.top() + height * FACES.index(god), cells.left() - _EDGE, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for target in (target for god in FACES for target in self.targets_of(god)):
            if target.rect.contains(event.position() / zoom()):
                target.choose()
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            (row, place), across = self._cursor, len(self.targets_of(FACES[0]))
            self._cursor = (row + step[0]) % len(FACES), (place + step[1]) % across
        elif event.key() in _CHOOSING and not event.isAutoRepeat():
            self.under_cursor.choose()
        else:
            event.ignore()
            return
        self._announce()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._announce()

    def _announce(self) -> None:
        self.setAccessibleDescription(self.under_cursor.words)
        self.update()

    def draw_cursor(self, painter: QPainter) -> None:
        if self.hasFocus():
            ring = rounded(inset(self.under_cursor.rect, -1), 5)
            stroke(painter, ring, palette.NIGHT, 7)
            stroke(painter, ring, palette.IVORY, 3, dash=6)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rect.setHeight(self.cells.bottom() + _EDGE)
        fill(painter, rounded(rect, 10), CLOTH)
        named = at_era(self.view, self.selection.era)[1]
        for card, god in self.view.gods.items():
            row = self._row(card)
            if card in (self.selection.god, self.selection.other):
                painter.fillRect(row, CHOSEN)
            index = QRectF(row.left() + 2, row.center().y() - 12, 36, 24)
            draw_index(painter, index, card, index_ground(named=card in named))
            words, room = god.name if card in named else "unnamed", row.adjusted(44, 0, -3, 0)
            font = story_font(17, bold=card in named, italic=card not in named)
            ink = palette.IVORY if card in named else palette.MIST
            domain, small = god.domain * (card in named), label_font(16)
            if text_width(words, font) + text_width(domain, small) + 18 < room.width():
                draw_text(painter, room.adjusted(0, 0, -6, 0), domain, small, palette.MIST, RIGHT)
            elif domain and room.height() >= 30:
                room.setHeight(room.height() / 2)
                below, font = room.translated(0, room.height()), story_font(15, bold=True)
                draw_text(painter, below, domain, label_font(14), palette.MIST)
            draw_text(painter, room, words, font, ink, smallest=14)


class LinkGrid(_GodRows):
    def __init__(self, choose: Callable[..., object]) -> None:
        super().__init__(choose)
        self.setObjectName("links")
        self.setAccessibleName("The Tapestry")

    @property
    def cells(self) -> QRectF:
        width, height = self._size
        side = max(12, min(width - 116, height))
        return QRectF(_EDGE + width - side, _EDGE + _HEAD, side, side)

    def cells_of(self, god: Face) -> list[Target]:
        cloth, gods = at_era(self.view, self.selection.era)[0], self.view.gods
        return [
            Target(
                f"{god} {other}",
                cell_rect(self.cells, god, other),
                partial(self._choose, god, other),
                link_in_words(gods[god].name, gods[other].name, cloth.link(god, other))
                if other != god
                else gods[god].name,
            )
            for other in FACES
        ]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        cells, selection = self.cells, self.selection
        cloth, named = at_era(self.view, selection.era)
        for god in FACES:
            top = cell_rect(cells, FACES[0], god)
            ground = index_ground(
                named=god in named, chosen=god in (selection.god, selection.other)
            )
            draw_index(painter, QRectF(top.left() + 1, _EDGE, top.width() - 2, 25), god, ground)
        key = ("links", cloth.links, cloth.tied, sorted(named))
        draw_cached(painter, key, cells, lambda inner: draw_grid(inner, cells, cloth, named), _KEPT)
        if selection.god and selection.other:
            for god, other in ((selection.god, selection.other), (selection.other, selection.god)):
                draw_mark(painter, cell_rect(cells, god, other), sparkle=False)
        self.draw_cursor(painter)


class StandingGrid(_GodRows):
    def __init__(self, choose: Callable[..., object]) -> None:
        super().__init__(choose)
        self.hero: Seat | None = None
        self.setObjectName("standings")
        self.setAccessibleName("Every hero’s standing with every god")

    @property
    def cells(self) -> QRectF:
        width, height = self._size
        return QRectF(_EDGE + 140, _EDGE + _HEAD, width - 140, height)

    def _columns(self) -> list[tuple[HeroView, QRectF]]:
        heroes, cells = [hero for hero in self.view.heroes if hero.name], self.cells
        width = cells.width() / max(1, len(heroes))
        first = QRectF(cells.left(), cells.top(), width, cells.height() / len(FACES))
        return [(hero, first.translated(width * index, 0)) for index, hero in enumerate(heroes)]

    def cells_of(self, god: Face) -> list[Target]:
        name = self.view.gods[god].name
        return [
            Target(
                f"{god} {hero.seat}",
                top.translated(0, top.height() * FACES.index(god)),
                partial(self._choose, god, hero=hero.seat),
                standing_in_words(name, hero.name, hero.standing(god)),
            )
            for hero, top in self._columns()
        ]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        for hero, top in self._columns():
            head, font = QRectF(top.left(), _EDGE, top.width(), _HEAD), label_font(17, bold=True)
            draw_text(
                painter, inset(head, 2, 0), hero.name, font, palette.GILT, CENTRE, smallest=14
            )
            for row, god in enumerate(FACES):
                cell = inset(top.translated(0, top.height() * row), 2)
                standing = hero.standing(god)
                fill(painter, rounded(cell, 6), GROUNDS.get(standing, CLOTH.lighter(118)))
                size = 10 if standing == "Apathetic" else 22
                draw_standing(painter, QPointF(cell.center()), size, standing)
                if (god, hero.seat) == (self.selection.god, self.hero):
                    painter.setPen(palette.IVORY)
                    painter.drawRoundedRect(cell, 6, 6)
        self.draw_cursor(painter)


class Slider(QSlider, Sized):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("replay")
        self.setAccessibleName("Replay the Tapestry, quest by quest")
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.high(36)

    def rescale(self) -> None:
        Sized.rescale(self)
        self.setStyleSheet(f"""
            QSlider::groove {{
                height: {px(8)}px; border-radius: {px(4)}px; background: {palette.NIGHT.name()};
            }}
            QSlider::sub-page {{
                border-radius: {px(4)}px; background: {palette.DARK_BRASS.name()};
            }}
            QSlider::handle {{
                width: {px(26)}px; margin: -{px(9)}px 0; border-radius: {px(12)}px;
                background: {palette.GILT.name()};
            }}
        """)
