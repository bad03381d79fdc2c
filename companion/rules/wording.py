"""Turns of phrase that every game and window needs."""

import unicodedata
from collections.abc import Sequence


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def unlisted(text: str) -> list[str]:
    """The things in a line that was typed with commas between."""
    return list(filter(None, map(str.strip, text.split(","))))


def words_of(text: str, also: str = "") -> list[str]:
    """Runs of letters, digits and `also`, with the vowel signs, accents and joiners on them."""
    kept = [" "]
    for c in text:
        attached = unicodedata.category(c).startswith("M") or c in "\u200c\u200d"
        kept.append(c if c.isalnum() or c in also or (attached and kept[-1] != " ") else " ")
    return "".join(kept).split()


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def a_or_an(thing: str) -> str:
    return f"{'an' if thing.casefold().startswith(tuple('aeiou')) else 'a'} {thing}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the capitals of any names in it alone."""
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def signed(number: int, zero: str = "0") -> str:
    return f"{number:+}".replace("-", "−") if number else zero
