"""Words as HTML, each running its own way.

Left alone, a right-to-left name turns round the sentence that it opens, and pulls the number
after it to its left.
"""

import re
from html import escape

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_BACKWARD = re.compile(f"[{_LETTERS}]")
_FORWARD = re.compile(f"[^\\W\\d_{_LETTERS}]")
_PHRASE = re.compile(f"([{_LETTERS}](?:[^A-Za-z0-9·]*[{_LETTERS}])?)")


def runs_backward(text: str) -> bool:
    """By nearly all of the letters, since the first may only be a name's."""
    backward = len(_BACKWARD.findall(text))
    return backward > 0 and backward > 4 * len(_FORWARD.findall(text))


def way(text: str) -> str:
    """The attribute for an element that holds this text."""
    if not _BACKWARD.search(text):
        return ""
    return ' dir="rtl"' if runs_backward(text) else ' dir="ltr"'


def words(text: str) -> str:
    """For an element that has the text's `way`."""
    return escape(text) if runs_backward(text) else sentence(text)


def inside(text: str) -> str:
    """For a cell, which keeps to its column's side whichever way its words run."""
    return apart(text) if runs_backward(text) else sentence(text)


def sentence(text: str) -> str:
    """One of the app's own, which runs from the left whoever is named in it."""
    parts = enumerate(_PHRASE.split(text))
    return "".join(apart(part) if index % 2 else escape(part) for index, part in parts)


def apart(text: str) -> str:
    """A player's own words, among others that may run the other way."""
    return f"<bdi>{escape(text)}</bdi>" if _BACKWARD.search(text) else escape(text)
