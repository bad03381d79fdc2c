"""Ways to cut what is too long for the stage, that keep the part which matters."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

from companion_ui.stage.canvas import SMALLEST
from companion_ui.theme.fonts import resized
from companion_ui.theme.text import elided, text_width

_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏ’']{2,}-?")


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
