"""What goes into a chronicle. These models are also its JSON, which docs/commands.md describes."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import Field, SkipValidation

from companion.chronicle.statistics import Statistics, record_of
from companion.chronicle.story_blocks import stopped
from companion.ink.pins import KeyEntry
from companion.rules.model import Frozen
from companion.rules.narrative import Narrative, Trail
from companion.rules.outline import Outline, Past
from companion.rules.seating import NOTES
from companion.rules.seats import Seat
from companion.rules.told import Line
from companion.store.campaign import Campaign, GameEntry
from companion.table.maps import Listed
from companion.table.table import Table


class Note(Frozen):
    seat: Seat
    name: str
    text: str
    shared: bool


class Plate(Frozen):
    """A map, by the number that `companion map export` knows it by."""

    number: int
    title: str
    trail: Trail = Field(default=Trail(), exclude=True)
    legend: tuple[str, ...] = Field(default=(), exclude=True)


class Retold(Frozen):
    """The told lines and stars on one item of the journal."""

    step: int
    text: str  # of that item
    lines: tuple[Line, ...]


class Chapter(Frozen):
    """One game."""

    number: int
    kind: str
    game: str
    title: str
    progress: str
    started: str
    played: str
    outline: Outline
    maps: tuple[Plate, ...]
    notes: tuple[Note, ...]
    told: tuple[Retold, ...]
    narrative: SkipValidation[Narrative] = Field(exclude=True)


class Chronicle(Frozen):
    format: Literal[1] = 1
    title: str
    score_lines: bool
    secrets: bool
    games: tuple[Chapter, ...]
    record: Statistics | None  # only for a whole campaign

    def as_json(self) -> str:
        ours = {"games": {"__all__": {"outline": {"journal": {"__all__": {"cue", "data"}}}}}}
        return self.model_dump_json(indent=2, exclude=ours) + "\n"


def gather(campaign: Campaign, game: int | None, *, score_lines: bool, secrets: bool) -> Chronicle:
    chapters = [
        chapter_of(campaign, entry, score_lines=score_lines, secrets=secrets)
        for entry in games_in(campaign, game)
    ]
    return bound(campaign, chapters, whole=game is None, score_lines=score_lines, secrets=secrets)


def games_in(campaign: Campaign, game: int | None) -> list[GameEntry]:
    """That game, or all of them in the order begun."""
    entries = campaign.games() if game is None else [campaign.game(game)]
    return sorted(entries, key=lambda entry: entry.number)


def bound(
    campaign: Campaign, chapters: list[Chapter], *, whole: bool, score_lines: bool, secrets: bool
) -> Chronicle:
    return Chronicle(
        title=campaign.title,
        score_lines=score_lines,
        secrets=secrets,
        games=tuple(chapters),
        record=record_of(campaign) if whole else None,
    )


def chapter_of(
    campaign: Campaign, entry: GameEntry, *, score_lines: bool = False, secrets: bool = False
) -> Chapter:
    table = Table.open(campaign, entry.number)
    journal = table.journal(secrets=secrets)
    shared = {told.seat: told.quote for told in journal.entries(NOTES)}
    notes = []
    for place in table.state.seats:
        public = shared.get(place.seat, "")
        private = table.draft(place.seat, NOTES) if secrets else ""
        notes += [
            Note(seat=place.seat, name=place.name, text=text, shared=text == public)
            for text in dict.fromkeys([public, private])
            if text
        ]
    outline = table.game.outline(table.state, journal, score_lines=score_lines, secrets=secrets)
    told = (one for one in table.told.occasions() if one.lines)
    return Chapter(
        number=entry.number,
        kind=entry.kind,
        game=table.game.name,
        title=entry.summary.title,
        progress=entry.summary.progress,
        started=entry.started,
        played=entry.played,
        outline=outline,
        maps=tuple(_plates(campaign, table, journal, secrets)),
        notes=tuple(notes),
        told=tuple(
            Retold(step=o.happening.step, text=o.happening.text, lines=o.lines) for o in told
        ),
        narrative=table.game.narrative(table.state, journal, outline),
    )


def _plates(campaign: Campaign, table: Table[Any], past: Past, secrets: bool) -> Iterator[Plate]:
    shown, trails = table.game.shown_maps(table.state), table.game.trails(table.state, past)
    for entry in campaign.maps.of_game(table.number):
        listed = Listed(entry, shown.get(entry.number))
        view = listed.view(campaign, secrets=secrets)
        if view and view.box:
            title, trail = listed.title or "An unused map", trails.get(entry.number, Trail())
            legend = tuple(_legend(view.key, trail))
            yield Plate(number=entry.number, title=title, trail=trail, legend=legend)


def _legend(key: Sequence[KeyEntry], trail: Trail) -> Iterator[str]:
    """The places found, by their pins' numbers, and then the incidents, by their letters."""
    told = dict(trail.told_of_places)
    for entry in (entry for entry in key if entry.found):
        title = entry.pin.title or f"Place {entry.number}"
        yield f"{entry.number}: {stopped(title)} {told.get(title, '')}".strip()
    for letter, incident in trail.lettered:
        yield f"{letter}: {incident.what} {incident.told}".strip()
