"""Shortens text that is too long for the stage, keeping the part that matters."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme.fonts import resized
from companion_ui.theme.text import elided, text_width, wrapped

_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏ’']{2,}-?")
_SPACE = 10
_WORDS_KEPT = 3


def unbroken(name: str, font: QFont, width: float) -> str:
    """For wrapping: a word that no line could hold is cut, and not spread over two."""
    least = resized(font, SMALLEST)

    def cut(word: re.Match[str]) -> str:
        short = elided(word[0], least, width)
        return short if short == word[0] else f"{short} "

    return _LATIN_WORD.sub(cut, name).strip()


def ends_kept(sentence: str, font: QFont, width: float) -> str:
    """A sentence that opens with a long name loses its middle, and keeps its verb."""
    least = resized(font, SMALLEST)
    if text_width(sentence, least) <= width:
        return sentence
    return QFontMetricsF(least).elidedText(sentence, Qt.TextElideMode.ElideMiddle, width - 2)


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


def as_many_as_fit(
    items: Sequence[str],
    join: Callable[[list[str]], str],
    font: QFont,
    width: float,
    rows: int,
    more: str = "{} more",
) -> str:
    """Whole items from the start, and a count of the rest, on so many rows."""
    least = resized(font, SMALLEST)
    for kept in range(len(items), 0, -1):
        rest = len(items) - kept
        text = join([*items[:kept], *[more.format(rest)] * bool(rest)])
        if len(wrapped(text, least, width)) <= rows:
            return text
    return join(list(items))
