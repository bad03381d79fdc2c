"""The sheets of a campaign that was played on paper, as they are typed in, and their checks."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Annotated

from pydantic import Field, ValidationError

from companion.errors import Refusal
from companion.games.gods.cards import FACES, Face, card_name
from companion.games.gods.quest_state import Outcome, Tale
from companion.games.gods.rules.heroes import LONGEST_GIFT
from companion.games.gods.rules.pantheon import LONGEST_TIE
from companion.games.gods.rules.questions import LONGEST_LINE, LONGEST_NAME
from companion.games.gods.setup import LONGEST_TITLE
from companion.games.gods.state import Gift, God, Hero
from companion.games.gods.tables import BEST_TRAIT, TRAITS, Link, Standing, Target, Trait
from companion.rules.model import Model
from companion.rules.offers import Text, tidy
from companion.rules.seats import Seat, as_seen, same_name

_FROM = ", from "


class Misfilled(Refusal):
    """`line` names the line of the sheets that is wrong."""

    def __init__(self, message: str, line: str) -> None:
        super().__init__(message)
        self.line = line


class LinkSheet(Model):
    link: Link = "Neutral"  # of the earlier card to the later
    tied: bool = False  # has a line for a tie, even though the link is Neutral
    cause: str = ""
    tie: str = ""

    @property
    def marked(self) -> bool:
        return self.tied or self.link != "Neutral"


class HeroSheet(Model):
    name: str = ""
    introduction: str = ""
    traits: dict[Trait, Annotated[int, Field(ge=0, le=BEST_TRAIT)]] = {}
    gifts: list[str] = []  # "a spear", or "a spear, from Korrin"
    deeds: list[str] = []
    standings: dict[Face, Standing] = {}

    @property
    def begun(self) -> bool:
        words = "".join((self.name, self.introduction, *self.gifts, *self.deeds))
        return bool(as_seen(words) or any(self.traits.values()) or self.standings)


class QuestSheet(Model):
    title: str = ""
    date: str = ""
    goal: str = ""
    target: Target = "item"
    outcome: Outcome = "Won"

    @property
    def begun(self) -> bool:
        return bool(as_seen(self.title + self.date + self.goal))


class Sheets(Model):
    """Any line may be blank or wrong until it is read, which raises `Misfilled`."""

    gods: dict[Face, str] = {}  # "Aurex, Sun", as in the book's column for name and domain
    links: dict[Face, dict[Face, LinkSheet]] = {}  # the earlier card first
    heroes: dict[Seat, HeroSheet] = {}
    quests: list[QuestSheet] = []
    loose_ends: list[str] = []

    @classmethod
    def parse(cls, text: str) -> "Sheets":
        try:
            return cls.model_validate_json(text)
        except ValidationError as error:
            raise Refusal("Those are not the sheets of a campaign.") from error

    @property
    def text(self) -> str:
        """As JSON in ASCII, since saving a draft rewrites any Unicode line separator."""
        return json.dumps(self.model_dump(mode="json", exclude_defaults=True))

    def between(self, god: Face, other: Face) -> LinkSheet:
        first, second = sorted((god, other), key=FACES.index)
        return self.links.setdefault(first, {}).setdefault(second, LinkSheet())

    def marked(self) -> Iterator[tuple[Face, Face, LinkSheet]]:
        for god, other in combinations(FACES, 2):
            if (sheet := self.links.get(god, {}).get(other)) and sheet.marked:
                yield god, other, sheet

    def god_name(self, god: Face) -> str:
        return _name_and_domain(self.gods.get(god, ""))[0] or card_name(god)

    def read_gods(self) -> dict[Face, God]:
        gods: dict[Face, God] = {}
        for card in (card for card in FACES if as_seen(self.gods.get(card, ""))):
            (name, domain), line = _name_and_domain(self.gods[card]), f"god {card}"
            whose, taken = f"The {card_name(card)}", [god.name for god in gods.values()]
            name = _read(name, line, f"{whose}’s name", LONGEST_NAME, taken=taken)
            if not as_seen(domain):
                raise Misfilled(f"{name} needs a domain after a comma, as in “{name}, Sea”.", line)
            gods[card] = God(
                name=name, domain=_read(domain, line, f"{name}’s domain", LONGEST_NAME)
            )
        if not gods:
            raise Misfilled("Name at least one god.", f"god {FACES[0]}")
        return gods

    def read_links(self) -> Iterator[tuple[Face, Face, LinkSheet]]:
        for god, other, sheet in self.marked():
            both, of = f"{self.god_name(god)} and {self.god_name(other)}", f"{god} {other}"
            cause = _read(sheet.cause, f"cause {of}", f"The cause for {both}", blank=True)
            tie = _read(sheet.tie, f"tie {of}", f"The tie of {both}", LONGEST_TIE, blank=True)
            yield god, other, LinkSheet(link=sheet.link, cause=cause, tie=tie)

    def read_heroes(self, players: dict[Seat, str]) -> dict[Seat, Hero]:
        """Of those players, by name, whose sheets are not blank."""
        heroes: dict[Seat, Hero] = {}
        for seat, player in players.items():
            if (sheet := self.heroes.get(seat)) and sheet.begun:
                taken, ask = [hero.name for hero in heroes.values()], f"The name of {player}’s hero"
                name = _read(sheet.name, f"hero {seat}", ask, LONGEST_NAME, taken=taken)
                heroes[seat] = self._hero(seat, name, sheet)
        return heroes

    def _hero(self, seat: Seat, name: str, sheet: HeroSheet) -> Hero:
        about = f"introduction {seat}", f"{name}’s introduction"
        standings = {god: sheet.standings.get(god, "Apathetic") for god in FACES}
        hero = Hero(
            name=name,
            introduction=_read(sheet.introduction, *about, blank=True),
            traits={trait: sheet.traits.get(trait, 0) for trait in TRAITS},
            gifts=[],
            standings={god: now for god, now in standings.items() if now != "Apathetic"},
            deeds=[
                _read(d, f"deed {seat} {n}", f"A deed of {name}") for n, d in _used(sheet.deeds)
            ],
            born=-seat,
        )
        hero.main_patron = hero.patron_for()
        hero.gifts = [self._gift(hero, gift, f"gift {seat} {n}") for n, gift in _used(sheet.gifts)]
        return hero

    def _gift(self, hero: Hero, typed: str, line: str) -> Gift:
        """One that names no giver is the patron's."""
        name, giver = tidy(typed), hero.main_patron
        if _FROM in name:
            name, _, god = name.rpartition(_FROM)
            giver = next((card for card in FACES if same_name(self.god_name(card), god)), None)
            if giver is None:
                raise Misfilled(f"No god is called “{god}”, who gave {hero.name} {name}.", line)
        if giver is None:
            example = f"{name}{_FROM}{self.god_name(FACES[0])}"
            raise Misfilled(f"{hero.name} has no patron, so name the giver: “{example}”.", line)
        return Gift(name=_read(name, line, f"A Gift of {hero.name}", LONGEST_GIFT), giver=giver)

    def read_tales(self) -> list[Tale]:
        tales = []
        for n, sheet in ((n, sheet) for n, sheet in enumerate(self.quests) if sheet.begun):
            title = _read(sheet.title, f"title {n}", f"The title of quest {n + 1}", LONGEST_TITLE)
            date = _read(sheet.date, f"date {n}", f"The date of {title}", LONGEST_NAME, blank=True)
            goal = _read(sheet.goal, f"goal {n}", f"The goal of {title}", blank=True).rstrip(".")
            goal = goal or f"Complete {title}"
            tale = Tale(
                title=title,
                goal=goal,
                thing=goal.partition(" ")[2] or goal,
                target=sheet.target,
                outcome=sheet.outcome,
                heroes=[],
                date=date,
            )
            tales.append(tale)
        return tales

    def read_loose_ends(self) -> list[str]:
        return [_read(end, f"loose end {n}", "A loose end") for n, end in _used(self.loose_ends)]

    def check(self, players: dict[Seat, str]) -> None:
        self.read_gods()
        self.read_heroes(players)
        self.read_tales()
        self.read_loose_ends()
        list(self.read_links())


def _name_and_domain(typed: str) -> tuple[str, str]:
    """Parted by the first comma, slash or tab."""
    name, *domain = re.split("[,/\t]", typed.removeprefix("\ufeff").strip(), maxsplit=1)
    return tidy(name), tidy("".join(domain))


def _used(lines: list[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines) if as_seen(line))


def _read(
    typed: str,
    line: str,
    what: str,
    longest: int = LONGEST_LINE,
    *,
    blank: bool = False,
    taken: Iterable[str] = (),
) -> str:
    if not (blank or as_seen(typed)):
        raise Misfilled(f"{what} is missing.", line)
    try:
        return Text(ask=what, optional=blank, longest=longest, taken=tuple(taken)).checked(typed)
    except Refusal as refusal:
        raise Misfilled(f"{what}: {refusal}", line) from refusal
