"""A game on one picture, in terms that suit any game. All of it is public."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from companion.portraits.backdrops import FELT
from companion.portraits.busts import Bust
from companion.rules.model import Frozen
from companion.rules.wording import listed

MOST_AWARDS = 3
MOST_FIGURES = 14
_MOST_SHARING = 2

K = TypeVar("K")


class Figure(Frozen):
    """A character, or a player who has none."""

    name: str
    player: str = ""
    colour: int | None = None
    face: Bust | None = None
    points: int | None = None
    line: str = ""  # a fate, an epitaph or a deed


class Award(Frozen):
    title: str
    icon: str  # "beads", "black", "die N" or a glyph
    winner: str
    colour: int | None = None
    detail: str


class Poster(Frozen):
    game: str
    date: str = ""
    title: str
    backdrop: str = FELT
    headline: str
    byline: str = ""
    blurb: str = ""
    leading: tuple[Figure, ...] = ()  # one or two, in the wreath
    ribbon: str = ""  # under them
    badge: tuple[int, str] | None = None  # 34, "points"
    figures: tuple[Figure, ...] = ()
    quote: str = ""
    quoted: str = ""  # "Best line, told by Tomas"
    awards: tuple[Award, ...] = ()
    since: int = 0  # the step at which the part that it tells of began


def records(feats: Iterable[tuple[K, int]]) -> tuple[list[K], int]:
    """Who holds the highest figure, and what it is. Nobody does if it is 0, or widely shared."""
    feats = list(feats)
    best = max((figure for _, figure in feats), default=0)
    holders = list(dict.fromkeys(who for who, figure in feats if figure == best))
    return (holders if best > 0 and len(holders) <= _MOST_SHARING else []), best


def awarded(
    title: str, icon: str, names: list[str], colours: Mapping[str, int | None], detail: str
) -> list[Award]:
    """An award, or none if there is nobody to take it."""
    if not names:
        return []
    colour = None if names[1:] else colours.get(names[0])
    return [Award(title=title, icon=icon, winner=listed(names), colour=colour, detail=detail)]
