"""Right-to-left words among left-to-right ones, such as a name in one of the app's sentences.

Left alone, Unicode's rules pull whatever follows such a name into its direction: the score in
"NAME 12" lands on the name's left, and two names in a list change places.

The rule: players' names are isolated. What is left runs from the right if over two thirds of its
letters do, unless it is the app's own wording; otherwise each right-to-left phrase is isolated.
`ui/hand/direction.js` follows the same rule, and a test holds the two together.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

_OPEN, _CLOSE = "\u2068", "\u2069"  # first strong isolate, and its end
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_BACKWARD = re.compile(f"[{_LETTERS}\u200f\u202b\u202e\u2067]")
_ISOLATED = re.compile(f"({_OPEN}[^{_CLOSE}]*{_CLOSE})")
_PHRASE = re.compile(f"[{_LETTERS}](?:[^A-Za-z·]*[{_LETTERS}])?")
_NAME = re.compile(f"([{_LETTERS}](?:[^A-Za-z0-9·]*[{_LETTERS}])?)")  # a score ends it
# A dot between two things, or an English ending such as "bids 5", is the app's own wording.
_OUR_OWN = re.compile(r" · |\b[a-z]+[\W\d]*$")

_names: tuple[str, ...] = ()


def know_names(names: Iterable[str]) -> None:
    """The players at the table. Wherever one is named, the name keeps to itself."""
    global _names
    _names = tuple(sorted(filter(_BACKWARD.search, names), key=len, reverse=True))


def has_backward(text: str) -> bool:
    return _BACKWARD.search(text) is not None


def split_at_names(sentence: str) -> list[str]:
    """Every second part runs from the right."""
    return _NAME.split(sentence)


def isolated(name: str) -> str:
    """For a sentence about someone who may not be at the table."""
    return f"{_OPEN}{name}{_CLOSE}" if _BACKWARD.search(name) else name


def ordered(lines: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
    """A paragraph's lines as they are to be drawn, and whether it runs from the right."""
    if not any(map(_BACKWARD.search, lines)):
        return lines, False
    return _ordered(lines, _names)


@lru_cache(maxsize=256)
def _ordered(lines: tuple[str, ...], names: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
    whole = " ".join(lines)
    if whole in names:
        return lines, runs_backward(whole)
    if names:
        named = re.compile(rf"(?<![\w{_OPEN}])(?:{'|'.join(map(re.escape, names))})(?!\w)")
        whole = named.sub("", whole)
        lines = tuple(named.sub(_isolate, line) for line in lines)
    if runs_backward(_ISOLATED.sub("", whole)):
        return lines, True
    return tuple(map(_isolate_phrases, lines)), False


def runs_backward(text: str) -> bool:
    """By most of the letters, not the first."""
    if not has_backward(text):
        return False
    letters = "".join(filter(str.isalpha, text))
    most = 3 * len(_BACKWARD.findall(letters)) > 2 * len(letters)
    return most and not _OUR_OWN.search(text)


def _isolate_phrases(line: str) -> str:
    parts = _ISOLATED.split(line)
    parts[::2] = [_PHRASE.sub(_isolate, part) for part in parts[::2]]
    return "".join(parts)


def _isolate(found: re.Match[str]) -> str:
    return f"{_OPEN}{found[0]}{_CLOSE}"
