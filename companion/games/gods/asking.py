"""Questions that several moves ask."""

from collections.abc import Callable, Iterable, Sequence

from companion.games.gods.cards import FACES, Face
from companion.games.gods.state import Saga
from companion.rules.offers import Choice, Field, Option, Text

NOBODY = "none"
LONGEST_NAME = 32
LONGEST_LINE = 120


def god_option(
    saga: Saga,
    god: Face,
    note: str | None = None,
    *,
    refused: str = "",
    then: dict[str, Field] | None = None,
) -> Option:
    if note is None:
        note = saga.gods[god].domain if saga.is_named(god) else "Not yet named"
    label, icon = saga.god_name(god), f"card {god}"
    return Option(value=god, label=label, note=note, icon=icon, refused=refused, then=then or {})


def which_god(
    saga: Saga,
    ask: str,
    gods: Iterable[Face] = FACES,
    *,
    note: Callable[[Face], str] | None = None,
    default: Face | None = None,
    nobody: Option | None = None,
) -> Choice:
    options = [god_option(saga, god, note(god) if note else None) for god in gods]
    return Choice(ask=ask, options=(*options, *filter(None, [nobody])), default=default)


def in_play(saga: Saga) -> list[Face]:
    """The named gods and the placeholders, in the Tapestry's order."""
    return [god for god in FACES if god in saga.gods]


def one_of(ask: str, words: Iterable[str], default: str | None = None) -> Choice:
    options = tuple(Option(value=word, label=word) for word in words)
    return Choice(ask=ask, options=options, default=default)


def suggested(
    ask: str, ideas: Sequence[str], longest: int = LONGEST_NAME, taken: Iterable[str] = ()
) -> Text:
    """Filled in with the first idea, so that it can be taken as it stands."""
    return Text(
        ask=ask, default=ideas[0], suggestions=tuple(ideas), longest=longest, taken=tuple(taken)
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
