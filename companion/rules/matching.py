"""Text as a search compares it."""

import unicodedata

_PLAIN = str.maketrans("‘’“”–—−", "''\"\"---")


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    split = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return "".join(letter for letter in split if not _unseen(letter))


def _unseen(letter: str) -> bool:
    """An accent, or a mark that only joins letters or sets their direction."""
    return bool(unicodedata.combining(letter)) or unicodedata.category(letter) == "Cf"
