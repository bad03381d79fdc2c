"""A game's poster: what the game makes of itself, with its date and its most starred line."""

from typing import Any

from companion.errors import Refusal
from companion.rules.happenings import night, night_of
from companion.rules.poster import MOST_AWARDS, MOST_FIGURES, Poster
from companion.rules.seats import HOST
from companion.rules.told import most_starred
from companion.table.table import Table


def poster_of(table: Table[Any]) -> Poster:
    if table.suspense.hiding:
        raise Refusal("Watch the TV first.")
    journal = table.journal()
    poster = table.game.poster(table.state, journal)
    played = journal.latest(1)[0].at
    poster = poster.model_copy(
        update={
            "date": f"{night_of(played):%A} {night(played)}",
            "figures": poster.figures[:MOST_FIGURES],
            "awards": poster.awards[:MOST_AWARDS],
        }
    )
    told = (one for one in table.told.occasions() if one.happening.step >= poster.since)
    if best := most_starred(told):
        teller = best.telling[0].author if best.telling else best.teller
        by = "" if teller == HOST else f", told by {table.state.name(teller)}"
        quote = {"quote": best.words or best.notes[0].text, "quoted": f"Best line{by}"}
        poster = poster.model_copy(update=quote)
    return poster
