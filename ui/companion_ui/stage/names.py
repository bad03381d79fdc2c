"""Players' names where room is short."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme.fonts import resized
from companion_ui.theme.text import CENTRE, draw_lines, elided, fit_line, text_width

_SPACE = 10
_WORDS_KEPT = 3


def shortened(names: Sequence[str], index: int, font: QFont, width: float) -> str:
    """One of `names`, cut to fit. If it could then be another's, it gains its seat's number."""
    font = resized(font, SMALLEST)
    short = elided(names[index], font, width)
    stem = short.removesuffix("…")
    if stem == short or sum(name.startswith(stem) for name in names) < 2:
        return short
    number = f" {index + 1}"
    return elided(names[index], font, width - text_width(number, font) - _SPACE) + number


def cut_in_the_middle(text: str, font: QFont, width: float) -> str:
    """For words that open with a name: the end, which says what they did, is kept."""
    font, (start, *rest) = resized(font, SMALLEST), text.rsplit(" ", _WORDS_KEPT)
    end = " ".join(rest)
    room = width - text_width(end, font) - _SPACE
    if text_width(text, font) <= width or room < width / 4:
        return text
    return f"{elided(start, font, room)} {end}"


def draw_named(
    painter: QPainter,
    rect: QRectF,
    colour: int,
    text: str,
    font: QFont,
    ink: QColor,
    align: float = CENTRE,
) -> QRectF:
    """A seat's medallion, as high as `rect`, and words after it. Returns the room taken."""
    radius = rect.height() / 2
    lead = 2 * radius + 12
    words = fit_line(text, font, rect.width() - lead, SMALLEST)
    width = lead + words.width
    taken = QRectF(rect.left() + (rect.width() - width) * align, rect.top(), width, rect.height())
    draw_medallion(painter, QPointF(taken.left() + radius, taken.center().y()), radius, colour)
    draw_lines(painter, taken.adjusted(lead, 0, 0, 0), words, ink)
    return taken
