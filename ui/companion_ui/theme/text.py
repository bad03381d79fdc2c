"""Plain text that stays in its box: it shrinks as far as it may, then ends in an ellipsis.

With larger text chosen it first tries to grow, and does so only where all of it still fits.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from companion import bidi
from companion_ui.theme import accessibility
from companion_ui.theme.contrast import strong_ink
from companion_ui.theme.fonts import resized

# An alignment is the share of the spare room that goes before the text.
LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = BOTTOM = 1.0

LEADING = 1.3
_CAP_HEIGHT = 0.7
_TIGHTEST = 1.15  # the least height of a grown line, in its own sizes
_LARGE_ENOUGH = 56
# No screen shows more characters than these.
_MOST_IN_A_LINE, _MOST_IN_A_BOX = 2_000, 40_000
# Qt's time to wrap a word grows with the square of its length, so such a run ends its line.
_ENDLESS = re.compile(r"\S{1000}")
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
# Thai, Lao, Burmese, Khmer, Chinese and Japanese put no space between words.
_WORDS = r"[^\s\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]+"
_NO_ITALIC = r"[\u0590-\u1cff\u2e80-\ud7ff]"
# Those wide ranges are slow to compile, so that waits for a text with one of these in it.
_OTHER_SCRIPTS = re.compile(r"[^\x00-\u058f\u2000-\u22ff]")


@dataclass(frozen=True)
class Paragraph:
    """Text broken into lines at the size that fits. `whole` is false if the end was cut."""

    lines: tuple[str, ...]
    font: QFont
    line_height: float
    whole: bool
    text: str = ""  # before it was broken, since not every break stands for a space

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height

    @cached_property
    def widths(self) -> tuple[float, ...]:
        return tuple(text_width(line, self.font) for line in self.lines)

    @property
    def width(self) -> float:
        return max(self.widths, default=0)


def text_width(text: str, font: QFont) -> float:
    # A copy of the font, since the cache keeps it and a caller may change it.
    return _width(_cut(text, _MOST_IN_A_LINE), QFont(font))


@lru_cache(maxsize=2048)
def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(_one_line(text))


def elided(text: str, font: QFont, width: float) -> str:
    text = _cut(text, _MOST_IN_A_LINE)
    if text_width(text, font) <= width + 0.01:
        return _one_line(text)
    return QFontMetricsF(font).elidedText(_one_line(text), Qt.TextElideMode.ElideRight, width)


def enlarged(font: QFont) -> QFont:
    """As large as `font` may grow, for whoever makes a box to suit the text."""
    return resized(font, _grown(font.pixelSize()))


def fit_line(
    text: str, font: QFont, width: float, smallest: int | None = None, height: float | None = None
) -> Paragraph:
    """One line, no wider than `width`. With no `height`, it grows only into its own leading."""
    text = _cut(text, _MOST_IN_A_LINE)
    return _fit_line(text, QFont(font), width, smallest, height, accessibility.now().growth)


@lru_cache(maxsize=1024)
def _fit_line(
    text: str, font: QFont, width: float, smallest: int | None, height: float | None, _growth: float
) -> Paragraph:
    font = _suited(font, text)
    usual, measured = font.pixelSize(), text_width(text, font)
    sizes = _sizes(usual, smallest, (usual * LEADING if height is None else height) / _TIGHTEST)
    # Each size that is tried opens a typeface, so the hopeless are ruled out by proportion.
    hopeful = [size for size in sizes if measured * (size - 1) <= width * usual]
    for size in hopeful or sizes[-1:]:
        font = resized(font, size)
        if text_width(text, font) <= width + 0.01:
            break
    line = elided(text, font, width)
    return Paragraph((line,), font, font.pixelSize() * LEADING, line == _one_line(text))


def fit_paragraph(
    text: str,
    font: QFont,
    width: float,
    height: float,
    smallest: int | None = None,
    leading: float = LEADING,
) -> Paragraph:
    """Wrapped lines, at the largest size from the font's own down to `smallest` that fits."""
    # Even the narrowest letters fill a tenth of their size's square.
    most = min(_MOST_IN_A_BOX, 10 * width * height / (smallest or font.pixelSize()) ** 2)
    text = _cut(text, max(_MOST_IN_A_LINE, int(most)))
    growth = accessibility.now().growth
    return _fit_paragraph(text, QFont(font), width, height, smallest, leading, growth)


@lru_cache(maxsize=512)
def _fit_paragraph(
    text: str,
    font: QFont,
    width: float,
    height: float,
    smallest: int | None,
    leading: float,
    _growth: float,
) -> Paragraph:
    font = _suited(font, text)
    for size in _sizes(font.pixelSize(), smallest, height / leading):
        font = resized(font, size)
        lines = wrapped(text, font, width)
        room = max(1, int((height + 0.01) / (size * leading)))
        # A word broken across lines reads worse than smaller type.
        if len(lines) <= room and (len(lines) < 2 or _widest_word(text, font) <= width):
            break
    whole = len(lines) <= room
    if not whole:
        lines = (*lines[: room - 1], elided(_rest(text, lines[: room - 1]) + "…", font, width))
    return Paragraph(lines, font, font.pixelSize() * leading, whole, text)


@lru_cache(maxsize=128)
def balanced(paragraph: Paragraph) -> Paragraph:
    """The same number of lines with their lengths evened out, as centred text wants."""
    if not paragraph.whole or len(paragraph.lines) < 2:
        return paragraph
    font, lines = paragraph.font, paragraph.lines
    text = _one_line(paragraph.text)
    least = _widest_word(text, font)
    for width in range(int(paragraph.width) - 12, 0, -12):
        narrower = wrapped(text, font, width)
        if len(narrower) != len(lines) or width < least:
            break
        lines = narrower
    return Paragraph(lines, font, paragraph.line_height, True, text)


@lru_cache(maxsize=512)
def wrapped(text: str, font: QFont, width: float) -> tuple[str, ...]:
    """The lines of `text` at this width. A newline in it starts a new line."""
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    lines = []
    text = _ENDLESS.sub("\\g<0>\n", _cut(text, _MOST_IN_A_BOX))
    for part in filter(None, map(_one_line, text.split("\n"))):
        # Qt counts in UTF-16 units, of which an emoji takes two.
        units = part.encode("utf-16-le", "replace")
        layout = QTextLayout(part, font)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start, end = line.textStart(), line.textStart() + line.textLength()
            lines.append(units[2 * start : 2 * end].decode("utf-16-le", "replace").strip())
        layout.endLayout()
    return tuple(lines)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: float = LEFT,
    *,
    smallest: int | None = None,
) -> QRectF:
    """Draw one line, level with the middle of `rect`, and return the room that it took."""
    line = fit_line(text, font, rect.width(), smallest, rect.height())
    if align == CENTRE and line.font.pixelSize() > font.pixelSize():
        # Grown to the very edges, it would run into its neighbours in a row.
        usual = text_width(text, _suited(font, text))
        room = max(usual, rect.width() - font.pixelSize() / 2)
        line = fit_line(text, font, room, smallest, rect.height())
    return draw_lines(painter, rect, line, colour, align)


def draw_paragraph(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: float = LEFT,
    *,
    smallest: int | None = None,
    valign: float = CENTRE,
    leading: float = LEADING,
) -> QRectF:
    """Draw wrapped text, and return the room that it took."""
    paragraph = fit_paragraph(text, font, rect.width(), rect.height(), smallest, leading)
    if align == CENTRE and "\n" not in text:
        paragraph = balanced(paragraph)
    return draw_lines(painter, rect, paragraph, colour, align, valign)


def draw_lines(
    painter: QPainter,
    rect: QRectF,
    paragraph: Paragraph,
    colour: QColor,
    align: float = LEFT,
    valign: float = CENTRE,
    *,
    struck: float = 0,
) -> QRectF:
    """Draw fitted text, with a line through the share that is `struck`; return its room."""
    top = rect.top() + (rect.height() - paragraph.height) * valign
    size, widest = paragraph.font.pixelSize(), paragraph.width
    lines, backward = bidi.ordered(paragraph.lines)
    if accessibility.now().high_contrast:
        colour = strong_ink(colour)
    painter.save()
    painter.setFont(paragraph.font)
    painter.setPen(colour)
    directions = Qt.LayoutDirection
    painter.setLayoutDirection(directions.RightToLeft if backward else directions.LeftToRight)
    taken = QRectF(rect.left() + (rect.width() - widest) * align, top, widest, paragraph.height)
    for row, (line, width) in enumerate(zip(lines, paragraph.widths, strict=True)):
        left = taken.left() + (widest - width) * (RIGHT if backward and align == LEFT else align)
        baseline = top + (row + 0.5) * paragraph.line_height + size * _CAP_HEIGHT / 2
        painter.drawText(QPointF(left, baseline), line)
        if (share := min(1, struck * len(paragraph.lines) - row)) > 0:
            painter.fillRect(QRectF(left, baseline - size * 0.3, width * share, size / 16), colour)
    painter.restore()
    return taken


def _rest(text: str, lines: tuple[str, ...]) -> str:
    """What follows the first `lines` of `text`."""
    rest = _one_line(text)
    for line in lines:
        rest = rest.removeprefix(line).lstrip()
    return rest


def _widest_word(text: str, font: QFont) -> float:
    words = re.findall(_WORDS, text) if _OTHER_SCRIPTS.search(text) else text.split()
    return max((text_width(word, font) for word in words), default=0)


def _suited(font: QFont, text: str) -> QFont:
    """Upright for scripts with no italic, which a system's italic fallback may lack altogether."""
    if font.italic() and _OTHER_SCRIPTS.search(text) and re.search(_NO_ITALIC, text):
        font = QFont(font)
        font.setItalic(False)
    return font


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"


def _one_line(text: str) -> str:
    return _GAPS.sub(" ", text).strip()


def _grown(size: int) -> int:
    return max(size, min(round(size * accessibility.now().growth), _LARGE_ENOUGH))


def _sizes(usual: int, smallest: int | None, tallest: float) -> list[int]:
    """Those to try, from the largest. Only growth is held to `tallest`."""
    smallest = min(smallest or usual, usual)
    larger = range(min(_grown(usual), int(tallest + 0.01)), usual, -1)
    return [*larger, *range(usual, smallest, -2), smallest]
