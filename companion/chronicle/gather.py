"""What goes into a chronicle. These models are also its JSON, which docs/commands.md describes."""

from typing import Literal

from companion.rules.model import Frozen
from companion.rules.outline import Outline
from companion.rules.seats import Seat
from companion.store.campaign import Campaign, GameEntry
from companion.table.table import Table


class Note(Frozen):
    seat: Seat
    name: str
    text: str
    shared: bool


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
    notes: tuple[Note, ...]


class Chronicle(Frozen):
    format: Literal[1] = 1
    title: str
    score_lines: bool
    secrets: bool
    games: tuple[Chapter, ...]

    def as_json(self) -> str:
        cues = {"games": {"__all__": {"outline": {"journal": {"__all__": {"cue"}}}}}}
        return self.model_dump_json(indent=2, exclude=cues) + "\n"


def gather(campaign: Campaign, game: int | None, *, score_lines: bool, secrets: bool) -> Chronicle:
    entries = campaign.games() if game is None else [campaign.game(game)]
    return Chronicle(
        title=campaign.title,
        score_lines=score_lines,
        secrets=secrets,
        games=tuple(
            _chapter(campaign, entry, score_lines, secrets)
            for entry in sorted(entries, key=lambda entry: entry.number)
        ),
    )


def _chapter(campaign: Campaign, entry: GameEntry, score_lines: bool, secrets: bool) -> Chapter:
    table = Table.open(campaign, entry.number)
    journal = table.journal(secrets=secrets)
    shared = {told.seat: told.quote for told in journal.entries("notes")}
    notes = []
    for place in table.state.seats:
        public = shared.get(place.seat, "")
        private = table.draft(place.seat, "notes") if secrets else ""
        notes += [
            Note(seat=place.seat, name=place.name, text=text, shared=text == public)
            for text in dict.fromkeys([public, private])
            if text
        ]
    return Chapter(
        number=entry.number,
        kind=entry.kind,
        game=table.game.name,
        title=entry.summary.title,
        progress=entry.summary.progress,
        started=entry.started,
        played=entry.played,
        outline=table.game.outline(table.state, journal, score_lines=score_lines, secrets=secrets),
        notes=tuple(notes),
    )
