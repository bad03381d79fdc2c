"""Builds the stage's view of the part of a draft that is being edited."""

import json
from collections.abc import Collection, Iterable

from companion.games.cage_match.authoring.draft import Draft, Entry, Spot
from companion.games.cage_match.game import GAME
from companion.games.cage_match.rules.pregame import setup_pages
from companion.games.cage_match.scenarios.model import Scenario
from companion.games.cage_match.setup import Setup
from companion.games.cage_match.state import Match
from companion.games.cage_match.views.models import MatchView
from companion.rules.chance import Seeded
from companion.rules.happenings import F, Happening
from companion.rules.moves import Play
from companion.rules.seats import HOST, Place, Seat
from companion.rules.told import Occasion, Tellable

_SEATS = 4
_BLANK = "…"


class _NoHistory:
    def latest(self, count: int | None = None) -> list[Happening]:
        return []

    def entries(self, kind: str, count: int | None = None) -> list[Happening]:
        return []

    def on_topics(self, topics: Collection[str], count: int | None = None) -> list[Happening]:
        return []

    def facts(self, kind: type[F], count: int | None = None) -> list[tuple[F, Happening]]:
        return []

    def occasions(self, sorts: Iterable[Tellable], count: int | None = None) -> list[Occasion]:
        return []


def rehearse(draft: Draft, spot: Spot) -> MatchView:
    """The sheet is on show only if `spot` is in it."""
    places = [Place(seat=Seat(n + 1), name=f"Player {n + 1}", colour=n) for n in range(_SEATS)]
    match = GAME.blank(places).bound(Setup(scenario=_as_it_stands(draft), hidden=()), {})
    GAME.start(match, Play(match, HOST, Seeded(b""), ()), ())
    _turn_to(match, draft, spot)
    return GAME.view(match, None, _NoHistory())


def _turn_to(match: Match, draft: Draft, spot: Spot) -> None:
    scenario = match.setup.scenario
    match spot:
        case ("setup", int(page)) if page < len(scenario.setup):
            match.phase, match.page = "setup", 1 + page
        case ("rules", *rest) if scenario.rules.told:
            told = scenario.rules.told[
                min(rest[1], len(scenario.rules.told) - 1) if rest[1:] else 0
            ]
            pages = [paragraphs for _, paragraphs in setup_pages(match)]
            match.phase = "setup"
            match.page = max(page for page, paragraphs in enumerate(pages) if told in paragraphs)
        case ("opening",):
            match.phase = "opening"
        case ("cast", int(member), *_) if member < len(scenario.cast):
            match.phase, match.card = "cast", scenario.cast[member].short
        case ("cast" | "nicknames" | "names" | "rules", *_):
            match.phase = "cast"
            for player, nickname in zip(match.players.values(), scenario.nicknames, strict=False):
                character = player.character
                character.name, character.trait = nickname.name, nickname.trait
                character.chosen = not scenario.cast
        case ("sheet", *_):
            lines = [at for at, _ in draft.lines()]
            wanted = {number for number, at in enumerate(lines) if at[: len(spot)] == spot}
            holding = (
                number
                for number, page in enumerate(match.score_sheet.pages)
                if any(line.number in wanted for line in page.lines)
            )
            match.preview = next(holding, 0)


def _as_it_stands(draft: Draft) -> Scenario:
    """With every blank filled, so that places in the draft are places in the scenario."""
    tables = json.loads(draft.snapshot())
    rules = {k: v for k, v in tables.get("rules", {}).items() if k == "told" or str(v).strip()}
    shorts = draft.cast()

    def filled(text: str | None) -> str:
        return (text or "").strip() or _BLANK

    def node(line: Entry) -> Entry:
        lines = [node(inner) for inner in line.get("lines", [])]
        points = line.get("points", None if lines else 0)
        kept = {"mode": line.get("mode"), "theme": line.get("theme", "").strip() or None}
        return {"text": filled(line.get("text")), "points": points, "lines": lines, **kept}

    return Scenario.model_validate(
        {
            "title": tables.get("title", "").strip() or "Untitled",
            "pitch": tables.get("pitch", ""),
            "opening": filled(tables.get("opening")),
            "setup": list(map(filled, tables.get("setup", []))),
            "rules": rules | {"told": list(map(filled, rules.get("told", [])))},
            "cast": [
                {key: member[key] for key in ("role", "about", "stock") if key in member}
                | {"name": filled(member.get("name"))}
                | {"short": shorts[member["number"]] or str(member["number"])}
                for member in tables.get("cast", [])
            ],
            "nicknames": [
                {key: filled(nickname.get(key)) for key in ("name", "trait")}
                for nickname in tables.get("nicknames", [])
            ],
            "sheet": list(map(node, tables["sheet"])),
        }
    )
