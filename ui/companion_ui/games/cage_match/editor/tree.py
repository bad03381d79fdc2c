"""A score sheet drawn as a tree on parchment, a row for each line."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QScrollArea

from companion.games.cage_match.authoring.draft import Draft, Entry, Spot
from companion.games.cage_match.scenarios.score_sheet import signed
from companion.games.cage_match.setup import CONTENT
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import fill, rounded
from companion_ui.theme.text import CENTRE, RIGHT, draw_paragraph, draw_text, text_width
from companion_ui.widgets.layout import UNLIMITED, Painted, px, zoom

ROW = 32
_INDENT = 24
_MODES = {"once": "once each", "sole": "one player", "each": "every time", "pool": "shared"}


@dataclass(frozen=True)
class Branch:
    spot: Spot
    text: str
    points: str
    marks: str
    idle: bool  # it has neither points nor lines

    @property
    def depth(self) -> int:
        return len(self.spot) // 2 - 1


def branches(draft: Draft) -> list[Branch]:
    cast = draft.cast()

    def branch(spot: Spot, line: Entry) -> Branch:
        marks = [
            _MODES.get(line.get("mode", ""), ""),
            f"for {cast[line['who']]}" if "who" in line else "",
            f"group {line['group']}" if "group" in line else "",
            "blind" * line.get("blind", False),
            "ticks itself" * ("auto" in line),
            *(CONTENT[tag].lower() for tag in line.get("tags", ())),
        ]
        points = signed(line["points"]) if "points" in line else ""
        idle = not points and not line.get("lines")
        return Branch(spot, line.get("text", ""), points, " · ".join(filter(None, marks)), idle)

    return [branch(spot, line) for spot, line in draft.lines()]


class Tree(Painted):
    """Goes in a `Scroll`, and paints only the rows in sight."""

    picked = Signal(object)

    def __init__(self, empty: str) -> None:
        """`empty` says what to do while there is no line."""
        super().__init__()
        self._empty = empty
        self.setObjectName("tree")
        self.branches: Sequence[Branch] = ()
        self._chosen: Spot = ()

    def show_branches(self, rows: Sequence[Branch], chosen: Spot = ()) -> None:
        self.branches, self._chosen = rows, chosen
        words = "\n".join(f"{row.text} {row.points}".strip() for row in rows)
        self.setAccessibleName(words or self._empty)
        self.high(len(rows) * ROW, max(UNLIMITED, len(rows) * ROW))

    def centre_of(self, spot: Spot) -> QPoint:
        index = next((n for n, row in enumerate(self.branches) if row.spot == spot), 0)
        return QPoint(self.width() // 2, px((index + 0.5) * ROW))

    def reveal(self, scroll: QScrollArea) -> None:
        if inner := scroll.widget():  # its layout has not yet heard of the new height
            inner.resize(inner.width(), max(scroll.viewport().height(), self.minimumHeight()))
        scroll.ensureVisible(0, self.centre_of(self._chosen).y(), 0, px(ROW * 1.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().y() / zoom() // ROW)
        if event.button() == Qt.MouseButton.LeftButton and index < len(self.branches):
            self.picked.emit(self.branches[index].spot)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self.branches:
            font = story_font(22, italic=True)
            draw_paragraph(painter, rect, self._empty, font, palette.SEPIA, CENTRE)
        seen = self.visibleRegion().boundingRect()
        first, last = (int(y / zoom() // ROW) for y in (seen.top(), seen.bottom()))
        for index, branch in enumerate(self.branches[first : last + 1], first):
            self._draw_branch(painter, QRectF(0, index * ROW, rect.width(), ROW), branch)

    def _draw_branch(self, painter: QPainter, rect: QRectF, branch: Branch) -> None:
        chosen = branch.spot == self._chosen
        part = not branch.depth and not branch.points
        ink, soft, red = palette.INK, palette.SEPIA, palette.RED
        rule = palette.faded(palette.SEPIA, 0.25)
        if chosen:
            fill(painter, rounded(rect, 7), palette.NAVY)
            ink, soft, red = palette.IVORY, palette.MIST, palette.GILT
        elif part:
            fill(
                painter, rounded(rect.adjusted(0, 1, 0, -1), 7), palette.faded(palette.BRASS, 0.45)
            )
        for level in range(branch.depth * (not chosen)):
            painter.fillRect(QRectF(14 + level * _INDENT, rect.top(), 1.2, ROW), rule)
        room = rect.adjusted(10 + branch.depth * _INDENT, 0, -10, 0)
        draw_text(painter, room, branch.points, story_font(19, bold=True), red, RIGHT)
        marks = "needs points or lines" if branch.idle and branch.text else branch.marks
        small = label_font(15)
        room.setRight(room.right() - 62)
        beside = QRectF(room)
        beside.setLeft(room.right() - min(text_width(marks, small) + 1, room.width() * 0.45))
        draw_text(painter, beside, marks, small, red if branch.idle else soft, RIGHT)
        room.setRight(beside.left() - 10)
        font = story_font(18, bold=part, italic=not branch.text or not (part or branch.points))
        words = branch.text or ("A new part" if part else "A new line")
        draw_text(painter, room, words, font, ink if branch.text else soft)
