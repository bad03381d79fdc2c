"""The console's two grids, and the slider under them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QSlider

from companion.games.gods.cards import FACES, Face
from companion.games.gods.view_models import HeroView, SagaView
from companion.rules.seats import Seat
from companion_ui.console.widgets.zoom import Painted, Sized, px, zoom
from companion_ui.games.gods.cloth import (
    CHOSEN,
    CLOTH,
    at_era,
    cell_rect,
    draw_grid,
    draw_mark,
    index_ground,
)
from companion_ui.games.gods.gaze import Gaze
from companion_ui.games.gods.marks import draw_standing
from companion_ui.games.gods.standings import GROUNDS
from companion_ui.pieces.cards import draw_index
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import draw_cached, fill, inset, rounded
from companion_ui.theme.text import CENTRE, RIGHT, draw_text, text_width

_HEAD, _EDGE = 30, 6


class _GodRows(Painted):
    """A row for each god, whose name can be chosen, and cells that a subclass fills."""

    def __init__(self, choose_god: Callable[[Face], object]) -> None:
        super().__init__()
        self._choose_god = choose_god
        self.view: SagaView
        self.gaze = Gaze()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_view(self, view: SagaView, gaze: Gaze) -> None:
        self.view, self.gaze = view, gaze
        self.update()

    @property
    def _size(self) -> tuple[float, float]:
        return self.width() / zoom() - 2 * _EDGE, self.height() / zoom() - 2 * _EDGE - _HEAD

    @property
    def cells(self) -> QRectF:
        raise NotImplementedError

    def targets(self) -> dict[str, tuple[QRectF, Callable[[], object]]]:
        """What can be clicked, by name, in design pixels."""
        return {god: (self._row(god), partial(self._choose_god, god)) for god in FACES}

    def _row(self, god: Face) -> QRectF:
        cells = self.cells
        height = cells.height() / len(FACES)
        return QRectF(_EDGE, cells.top() + height * FACES.index(god), cells.left() - _EDGE, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for rect, act in self.targets().values():
            if rect.contains(event.position() / zoom()):
                act()
                return

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rect.setHeight(self.cells.bottom() + _EDGE)
        fill(painter, rounded(rect, 10), CLOTH)
        named = at_era(self.view, self.gaze.era)[1]
        for card, god in self.view.gods.items():
            row = self._row(card)
            if card in (self.gaze.god, self.gaze.other):
                painter.fillRect(row, CHOSEN)
            index = QRectF(row.left() + 2, row.center().y() - 12, 36, 24)
            draw_index(painter, index, card, index_ground(named=card in named))
            words, room = god.name if card in named else "unnamed", row.adjusted(44, 0, -3, 0)
            font = story_font(17, bold=card in named, italic=card not in named)
            ink = palette.IVORY if card in named else palette.MIST
            room.setLeft(draw_text(painter, room, words, font, ink, smallest=14).right() + 10)
            if card in named and text_width(god.domain, label_font(16)) < room.width() - 8:
                room.setRight(room.right() - 6)
                draw_text(painter, room, god.domain, label_font(16), palette.MIST, RIGHT)


class LinkGrid(_GodRows):
    def __init__(self, choose: Callable[..., object]) -> None:
        super().__init__(choose)
        self._choose = choose
        self.setObjectName("links")
        self.setAccessibleName("The Tapestry")

    @property
    def cells(self) -> QRectF:
        width, height = self._size
        side = max(12, min(width - 116, height))
        return QRectF(_EDGE + width - side, _EDGE + _HEAD, side, side)

    def targets(self) -> dict[str, tuple[QRectF, Callable[[], object]]]:
        cells = self.cells
        return super().targets() | {
            f"{god} {other}": (cell_rect(cells, god, other), partial(self._choose, god, other))
            for god in FACES
            for other in FACES
        }

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        cells, gaze = self.cells, self.gaze
        cloth, named = at_era(self.view, gaze.era)
        for god in FACES:
            top = cell_rect(cells, FACES[0], god)
            ground = index_ground(named=god in named, chosen=god in (gaze.god, gaze.other))
            draw_index(painter, QRectF(top.left() + 1, _EDGE, top.width() - 2, 25), god, ground)
        key = ("links", cloth.links, sorted(named))
        draw_cached(painter, key, cells, lambda inner: draw_grid(inner, cells, cloth, named))
        if gaze.god and gaze.other:
            for god, other in ((gaze.god, gaze.other), (gaze.other, gaze.god)):
                draw_mark(painter, cell_rect(cells, god, other), sparkle=False)


class StandingGrid(_GodRows):
    def __init__(self, choose: Callable[..., object]) -> None:
        super().__init__(choose)
        self._choose = choose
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

    def targets(self) -> dict[str, tuple[QRectF, Callable[[], object]]]:
        return super().targets() | {
            f"{god} {hero.seat}": (
                top.translated(0, top.height() * row),
                partial(self._choose, god, hero=hero.seat),
            )
            for hero, top in self._columns()
            for row, god in enumerate(FACES)
        }

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        for hero, top in self._columns():
            head, font = QRectF(top.left(), _EDGE, top.width(), _HEAD), label_font(17, bold=True)
            draw_text(
                painter, inset(head, 2, 0), hero.name, font, palette.GILT, CENTRE, smallest=14
            )
            for row, god in enumerate(FACES):
                cell = inset(top.translated(0, top.height() * row), 2)
                standing = hero.standings.get(god, "Apathetic")
                fill(painter, rounded(cell, 6), GROUNDS.get(standing, CLOTH.lighter(118)))
                size = 10 if standing == "Apathetic" else 22
                draw_standing(painter, QPointF(cell.center()), size, standing)
                if (god, hero.seat) == (self.gaze.god, self.hero):
                    painter.setPen(palette.IVORY)
                    painter.drawRoundedRect(cell, 6, 6)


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
