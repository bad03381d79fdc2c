"""Boxes of type and pictures, and how they fall on pages. The unit is half a point."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import pairwise
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from companion import bidi
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font

MM = 144 / 25.4
SMALLEST = 16  # 8 points
_NARROWEST = 0.4  # a word is squeezed this far, and only a longer one is broken
_TIGHT = 0.5
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"

Paint = Callable[[QPainter], object]


class Style(NamedTuple):
    family: Literal["title", "story", "label"]
    size: int
    colour: str = palette.INK.name()
    bold: bool = False
    italic: bool = False


Run = tuple[str, Style]


class Piece(NamedTuple):
    """What no page break may cut. It paints from its own top left corner."""

    left: float
    top: float
    height: float
    paint: Paint


@dataclass(frozen=True)
class Box:
    pieces: Sequence[Piece] = ()
    height: float = 0
    before: float = 0  # room above it, unless it starts a page
    whole: bool = False  # it is cut only if no page could hold it
    sticks: bool = False  # to the box that follows
    new_page: bool = False
    anchor: str = ""
    running: str = ""  # for the foot of its page and those that follow

    def at(self, left: float, top: float = 0) -> "Box":
        moved = [one._replace(left=one.left + left, top=one.top + top) for one in self.pieces]
        return replace(self, pieces=moved, height=self.height + top)

    def but(self, *, before: float, whole: bool = False, sticks: bool = False) -> "Box":
        return replace(self, before=before, whole=whole or sticks, sticks=sticks)


@dataclass
class Page:
    pieces: list[Piece] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    running: str = ""


def drawn(height: float, paint: Paint) -> Box:
    return Box([Piece(0, 0, height, paint)], height)


def together(*boxes: Box) -> Box:
    """Joins boxes into one, leaving each where it is."""
    pieces = [piece for box in boxes for piece in box.pieces]
    return Box(pieces, max((box.height for box in boxes), default=0))


def stacked(boxes: Iterable[Box], gap: float = 0) -> Box:
    pieces, top = list[Piece](), 0.0
    for box in (box for box in boxes if box.height):
        placed = box.at(0, top + gap + box.before if top else 0)
        pieces, top = [*pieces, *placed.pieces], placed.height
    return Box(pieces, top)


def level(box: Box, height: float) -> Box:
    """Centres the box in that height, if there is room."""
    return replace(box.at(0, max(0, (height - box.height) / 2)), height=max(height, box.height))


@cache
def font_of(style: Style) -> QFont:
    if style.family == "title":
        font = title_font(style.size)
    elif style.family == "label":
        font = label_font(style.size, bold=style.bold)
    else:
        font = story_font(style.size, bold=style.bold, italic=style.italic)
        if not style.bold:
            font.setVariableAxis(QFont.Tag("wght"), 400)
    for feature in ("liga", "calt", "rvrn"):  # a PDF cannot be searched for the glyphs they swap in
        font.setFeature(QFont.Tag(feature), 0)
    return font


def text(
    runs: Sequence[Run],
    width: float,
    leading: float = 0,
    align: float = 0,
    indents: Sequence[float] = (),
) -> Box:
    """A piece for each line. `align` is the share of the spare room that goes before it."""
    runs = [run for run in runs if run[0]]
    if not runs:
        return Box()
    size = max(style.size for _, style in runs)
    leading = leading or size * 1.32
    layout, backward = _laid_out(runs, width, indents, QTextOption.WrapMode.WordWrap)
    if _widest(layout) * _NARROWEST > width:
        anywhere = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
        layout, backward = _laid_out(runs, width, indents, anywhere)
    pieces = []
    for row in range(layout.lineCount()):
        line, indent = layout.lineAt(row), indents[row] if row < len(indents) else 0
        spare = max(0, width - indent - line.naturalTextWidth())
        left = indent + spare * (1 if backward and not align else align)
        paint = partial(_draw_line, layout, line, width - indent, leading / 2 + size * 0.35)
        pieces.append(Piece(left, row * leading, leading, paint))
    return Box(pieces, len(pieces) * leading)


def words(value: str, style: Style, width: float, align: float = 0) -> Box:
    return text([(value, style)], width, align=align)


def fitted(value: str, style: Style, width: float, align: float = 0, lines: int = 1) -> Box:
    """Sets the text in the largest type, up to the style's, that keeps it to `lines`."""
    for size in range(style.size, SMALLEST, -2):
        smaller = style._replace(size=size)
        widest = max((width_of([(word, smaller)]) for word in value.split()), default=0)
        if len((box := words(value, smaller, width, align)).pieces) <= lines and widest <= width:
            return box
    return words(value, style._replace(size=SMALLEST), width, align)


def one_line(runs: Sequence[Run], width: float, height: float, align: float = 0) -> Box:
    """Sets the runs on one line, squeezed if they are too wide."""
    box = text(runs, max(width, width_of(runs) + 1), height, align)
    squeeze = min(1, width / (width_of(runs) + 1))

    def paint(painter: QPainter) -> None:
        painter.scale(squeeze, 1)
        paint_pieces(painter, box.pieces)

    return drawn(height, paint)


def width_of(runs: Sequence[Run]) -> float:
    return _widest(_laid_out(runs, 1e6, (), QTextOption.WrapMode.NoWrap)[0]) if runs else 0


def paint_pieces(painter: QPainter, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        painter.save()
        painter.translate(piece.left, piece.top)
        piece.paint(painter)
        painter.restore()


def paginate(boxes: Sequence[Box], height: float) -> Iterator[Page]:
    """A chapter closes up its gaps if that saves it a page."""
    starts = [index for index, box in enumerate(boxes) if box.new_page or not index]
    running = ""
    for start, end in pairwise([*starts, len(boxes)]):
        loose = boxes[start:end]
        tight = [replace(box, before=box.before * _TIGHT) for box in loose]
        pages = min((list(_pages(one, height, running)) for one in (loose, tight)), key=len)
        running = pages[-1].running
        yield from pages


def _pages(boxes: Sequence[Box], height: float, running: str) -> Iterator[Page]:
    page, top = Page(running=running), 0.0
    for index, box in enumerate(boxes):
        if top and top + box.before + _needed(boxes, index, height) > height:
            yield page
            page, top = Page(running=page.running), 0
        top += box.before * bool(top)
        page.anchors += [box.anchor] * bool(box.anchor)
        page.running = box.running or page.running
        rest = box.at(0, top)
        while over := [one for one in rest.pieces if one.top > 0 and _foot(one) > height + 0.5]:
            page.pieces += [one for one in rest.pieces if one not in over]
            yield page
            page = Page(running=page.running)
            rest = replace(rest, pieces=over).at(0, -min(one.top for one in over))
        page.pieces += rest.pieces
        top = rest.height
    yield page


def _foot(piece: Piece) -> float:
    return piece.top + piece.height


def _needed(boxes: Sequence[Box], index: int, height: float) -> float:
    """The room that a box wants on its first page, with whatever it sticks to."""
    box = boxes[index]
    if box.sticks and index + 1 < len(boxes):
        return box.height + boxes[index + 1].before + _needed(boxes, index + 1, height)
    short = box.height < (height * 0.8 if box.whole else 24 * MM)
    return box.height if short else 12 * MM


def _laid_out(
    runs: Sequence[Run], width: float, indents: Sequence[float], wrap: QTextOption.WrapMode
) -> tuple[QTextLayout, bool]:
    whole = "".join(value for value, _ in runs)
    backward = bidi.runs_backward(whole)
    values = [_directed(value, backward) for value, _ in runs]
    ranges, start = [], 0
    for value, (_, style) in zip(values, runs, strict=True):
        span, look = QTextLayout.FormatRange(), QTextCharFormat()
        look.setFont(font_of(style))
        look.setForeground(QColor(style.colour))
        span.start, span.length, span.format = start, len(value.encode("utf-16-le")) // 2, look
        ranges.append(span)
        start += span.length
    option, ways = QTextOption(), Qt.LayoutDirection
    option.setWrapMode(wrap)
    option.setUseDesignMetrics(True)
    option.setTextDirection(ways.RightToLeft if backward else ways.LeftToRight)
    option.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    layout = QTextLayout("".join(values), font_of(runs[-1][1]))
    layout.setTextOption(option)
    layout.setFormats(ranges)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        row = line.lineNumber()
        line.setLineWidth(width - (indents[row] if row < len(indents) else 0))
    layout.endLayout()
    return layout, backward


def _directed(value: str, backward: bool) -> str:
    """A name that runs the other way keeps to itself."""
    if backward or not bidi.has_backward(value):
        return value
    parts = enumerate(bidi.split_at_names(value))
    return "".join(f"{_ISOLATE}{part}{_END_ISOLATE}" if n % 2 else part for n, part in parts)


def _widest(layout: QTextLayout) -> float:
    lines = map(layout.lineAt, range(layout.lineCount()))
    return max((line.naturalTextWidth() for line in lines), default=0)


def _draw_line(
    layout: QTextLayout, line: QTextLine, width: float, baseline: float, painter: QPainter
) -> None:
    """The `layout` is held because it owns the line."""
    if line.naturalTextWidth() > width:
        painter.scale(width / line.naturalTextWidth(), 1)
    line.draw(painter, QPointF(0, baseline - line.ascent()))
