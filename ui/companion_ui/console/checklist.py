"""A page of the score sheet to tick: one tap where a line meets a seat, or that seat's key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from companion.rules.offers import Value
from companion.rules.seats import Place, Seat
from companion.rules.sheets import Cell, Checklist, CheckRow
from companion_ui.console.fields import Seating
from companion_ui.pieces.glyphs import Glyph
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.pieces.tokens import draw_token
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font
from companion_ui.theme.paint import around, circle, fill, inset, rounded, stroke
from companion_ui.theme.text import CENTRE, RIGHT, draw_text
from companion_ui.widgets.containers import Parchment, Scroll
from companion_ui.widgets.indicators import draw_pointer
from companion_ui.widgets.keys import TakesKeys, key_name
from companion_ui.widgets.layout import Box, Painted, PaintedLabel, column, row
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile, plain_tip

Tick = Callable[[Seat, Value, int], object]

_CAP = 20  # the side of a key that stands beside its cell's mark


@dataclass
class Bookmark:
    """The host's place on a page, which outlasts the redraw after each tick."""

    page: object = None
    line: Value | None = None  # the one that the seats' keys tick
    seat: Seat | None = None  # whose cell on it was ticked last
    scrolled: int = 0

    def turn_to(self, checklist: Checklist) -> None:
        page = [(line.line, line.current) for line in checklist.rows]
        if page != self.page:
            self.page, self.seat, self.scrolled = page, None, 0
            self.line = next((line.line for line in checklist.rows if line.current), None)


class _Cell(Tile):
    """In a narrow list there is no heading over the columns, so each cell wears its medallion."""

    def __init__(self, cell: Cell, place: Place, line: CheckRow, tick: Tick, *, worn: bool) -> None:
        self._set = partial(tick, place.seat, line.line)
        super().__init__(
            f"{place.name}: {line.text}",
            self._raise_count,
            look="bare",
            refused="" if cell.most else f"That line is not for {place.name}.",
            name=f"tick {line.line} {place.seat}",
        )
        self.cell, self._colour, self._worn = cell, place.colour, worn
        self.seat, self.repeats = place.seat, cell.most > 1
        self.setToolTip(plain_tip(self.refused or place.name))
        self.high(28, 48)
        self.show_cell(cell)
        if not cell.most:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_cell(self, cell: Cell) -> None:
        self.cell = cell
        self.tell_state(on=cell.count > 0)
        count = f"{cell.count} of {cell.most}" * (cell.most > 1)
        self.setAccessibleDescription(self.refused or f"{count} {'doubted' * cell.doubted}".strip())
        self._was_pressed = False
        self.update()

    def _raise_count(self) -> None:
        self._set((self.cell.count + 1) % (self.cell.most + 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "-":
            self.lower_count()
        else:
            super().keyPressEvent(event)

    def lower_count(self) -> None:
        if self.cell.count:
            self._set(self.cell.count - 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.lower_count()
        else:
            super().mousePressEvent(event)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        centre, radius, cell = rect.center(), min(15, rect.height() / 2), self.cell
        if not cell.most:
            return
        beside = self.key and self._worn and rect.width() >= 2 * radius + _CAP + 8
        if beside:
            centre.setX(min(centre.x(), rect.right() - radius - _CAP - 5))
            self._draw_small_cap(
                painter, around(centre + QPointF(radius + 1 + _CAP / 2, 0), _CAP / 2)
            )
        if cell.count:
            mark: Glyph = "warning" if cell.doubted else "tick"
            shades = palette.RED_RIBBON if cell.doubted else palette.GREEN_RIBBON
            draw_token(painter, centre, radius, None if cell.most > 1 else mark, shades)
            if cell.most > 1:
                font, room = label_font(16, bold=True), around(centre, radius)
                count = f"{cell.count}{'?' * cell.doubted}"
                draw_text(painter, room, count, font, palette.IVORY, CENTRE, smallest=12)
        elif self.key and not self._worn:
            self.draw_cap(painter, around(centre, radius - 2), dark=True)
        elif self.key and not beside:
            cap = around(centre, radius - 1.5)
            self._draw_small_cap(painter, cap)
            stroke(painter, rounded(cap, 5), palette.seat_colour(self._colour), 3)
        elif self._worn:
            painter.setOpacity(1 if self.underMouse() else 0.55)
            draw_medallion(painter, centre, radius, self._colour)
        else:
            width = 3 if self.underMouse() else 1.5
            stroke(painter, circle(centre, radius * 0.72), palette.DARK_BRASS, width)

    def _draw_small_cap(self, painter: QPainter, cap: QRectF) -> None:
        fill(painter, rounded(cap, 5), palette.INK)
        draw_text(painter, cap, self.key, label_font(15, bold=True), palette.IVORY, CENTRE)


class _Head(PaintedLabel):
    def __init__(self, place: Place) -> None:
        super().__init__()
        self._place = place
        self.setToolTip(plain_tip(place.name))
        self.setAccessibleName(place.name)
        self.high(52)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_medallion(painter, QPointF(rect.center().x(), 15), 14, self._place.colour)
        name = QRectF(1, 31, rect.width() - 2, 20)
        font = label_font(16, bold=True)
        draw_text(painter, name, self._place.name, font, palette.INK, CENTRE, smallest=13)


class _Row(Painted):
    current = False
    chosen = False
    cells: Sequence[_Cell] = ()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.current:
            fill(painter, rounded(rect, 8), palette.faded(palette.BRASS, 0.55))
            draw_pointer(painter, rect, palette.INK)
        if self.chosen:
            stroke(painter, rounded(inset(rect, 1), 8), palette.NAVY, 2)
        rule = QRectF(0, rect.bottom() - 1, rect.width(), 1)
        painter.fillRect(rule, palette.faded(palette.DARK_BRASS, 0.3))


class ChecklistView(Parchment, TakesKeys):
    def __init__(
        self,
        checklist: Checklist,
        seating: Seating,
        tick: Tick,
        *,
        narrow: bool = False,
        only: Seat | None = None,
        bookmark: Bookmark | None = None,
        keys: bool = False,
    ) -> None:
        """With `keys`, the arrows choose a line and a seat's number ticks it."""
        self._mark, self._seating, self._keys = bookmark or Bookmark(), seating, keys
        self._mark.turn_to(checklist)
        self._made_for = _outline(checklist), seating.places, narrow, keys
        self._rows: dict[Value, _Row] = {}  # those with cells
        self._lines: list[_Row] = []
        self._totals: dict[int, Label] = {}
        shown = [(i, seating.places[s]) for i, s in enumerate(checklist.seats) if only in (None, s)]
        self._columns = [index for index, _ in shown]
        width = min(72, 470 // len(shown))

        def line_row(line: CheckRow) -> QWidget:
            font = story_font(17 if narrow else 18, italic=not line.cells)
            text = Label(line.text, font, palette.INK if line.cells else palette.SEPIA)
            text.setToolTip(plain_tip(line.text))
            points = Label(line.points, label_font(17, bold=True), palette.RED, align=RIGHT)
            words = row((text, 1), points, margin=(10 + 16 * line.depth, 0, 6, 0))
            cells = [
                _Cell(line.cells[i], p, line, tick, worn=narrow) for i, p in shown if line.cells
            ]
            if narrow:
                made = _Row(column(words, row(*cells, gap=0), gap=0, margin=(0, 1, 0, 2)))
                made.high(54 if cells else 26, 76 if cells else 40)
            else:
                made = _Row(row((words, 1), *(cell.wide(width) for cell in cells), gap=0))
                made.high(32, 48)
            made.current, made.cells = line.current, cells
            self._lines.append(made)
            for cell in cells:
                cell.before = partial(self._note, line.line, cell.seat)
            if cells:
                self._rows[line.line] = made
            return made

        lines = [line_row(line) for line in checklist.rows]
        if not lines:
            lines = [Label("Nothing claimed.", story_font(18, italic=True), palette.SEPIA)]
        body = Scroll(column(*((line, 9) for line in lines), None, gap=0))
        layout = column((body, 1), gap=2, margin=(10, 8, 10, 6))
        arrows = self._arrows() if keys and self._rows else None
        if narrow and arrows:
            layout.add(arrows)
        if not narrow:
            heads = [_Head(place).wide(width) for _, place in shown]
            layout.insertLayout(0, row((arrows, 1) if arrows else None, *heads, gap=0))
        if not narrow and checklist.totals:
            font = story_font(22, bold=True)
            totals = [
                Label(str(checklist.totals[i]), font, palette.INK, align=CENTRE) for i, _ in shown
            ]
            self._totals = dict(zip(self._columns, totals, strict=True))
            total = Label("Running total", story_font(18, bold=True), palette.INK)
            layout.add(
                row((total, 1), *(t.wide(width) for t in totals), gap=0, margin=(6, 0, 0, 0))
            )
        super().__init__(layout)
        self._body, self.scroll_bar = body, body.verticalScrollBar()
        self._show_keys()
        QTimer.singleShot(0, self, self._find_the_place)

    def shows(self, checklist: Checklist, seating: Seating, narrow: bool, keys: bool) -> bool:
        """Whether that is this same page, whatever has been ticked since."""
        return self._made_for == (_outline(checklist), seating.places, narrow, keys)

    def follow(self, checklist: Checklist) -> None:
        was = self._mark.line
        self._mark.turn_to(checklist)
        for made, line in zip(self._lines, checklist.rows, strict=True):
            if made.current != line.current:
                made.current = line.current
                made.update()
            for cell, index in zip(made.cells, self._columns, strict=False):
                if cell.cell != line.cells[index]:
                    cell.show_cell(line.cells[index])
        for index, total in self._totals.items():
            if total.text != str(checklist.totals[index]):
                total.set_text(str(checklist.totals[index]))
        self._show_keys()
        if self._mark.line != was and self._mark.line in self._rows:
            self._body.ensureWidgetVisible(self._rows[self._mark.line], 0, 0)

    def take_key(self, key: str) -> bool:
        if key != "-" or not self._keys or self._mark.line not in self._rows:
            return False
        for cell in self._rows[self._mark.line].cells:
            if cell.seat == self._mark.seat:
                cell.lower_count()
        return True

    def _arrows(self) -> Box:
        tiles = [
            Tile(label, partial(self._step, by), key=key, size=16, name=f"line {key.lower()}")
            for label, key, by in (("Up", "Up", -1), ("Down", "Down", 1))
        ]
        hint = Label("then a seat’s number", label_font(16), palette.SEPIA)
        return row(*(tile.snug(36) for tile in tiles), (hint, 1), gap=6)

    def _step(self, by: int) -> None:
        lines, mark = list(self._rows), self._mark
        focused = self.window().focusWidget()
        start = next((line for line in lines if focused in self._rows[line].cells), mark.line)
        index = lines.index(start) + by if start in lines else min(0, by)
        mark.line, mark.seat = lines[index % len(lines)], None
        self._show_keys()
        self._body.ensureWidgetVisible(self._rows[mark.line])
        for cell in self._rows[mark.line].cells:
            if isinstance(focused, _Cell) and cell.seat == focused.seat:
                cell.setFocus()

    def _show_keys(self) -> None:
        for line, made in self._rows.items():
            if made.chosen != (self._keys and line == self._mark.line):
                made.chosen = not made.chosen
                for cell in made.cells:
                    cell.key = self._seating.key(cell.seat) * made.chosen
                made.update()

    def _note(self, line: Value, seat: Seat) -> None:
        if self._mark.line is not None:
            self._mark.line, self._mark.seat = line, seat

    def _find_the_place(self) -> None:
        mark = self._mark
        if not self.isVisible():  # already redrawn
            return
        self.scroll_bar.setValue(mark.scrolled)
        self.scroll_bar.valueChanged.connect(partial(setattr, mark, "scrolled"))
        if mark.line in self._rows:
            self._body.ensureWidgetVisible(self._rows[mark.line], 0, 0)


def _outline(checklist: Checklist) -> object:
    return (
        checklist.seats,
        bool(checklist.totals),
        [
            (line.line, line.text, line.points, line.depth, [cell.most for cell in line.cells])
            for line in checklist.rows
        ],
    )
