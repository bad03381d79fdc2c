"""Naming gods and weaving the Tapestry."""

from companion.errors import Refusal
from companion.games.gods.cards import FACES, Face, card_name
from companion.games.gods.rules import name_ideas
from companion.games.gods.rules.questions import LONGEST_LINE, LONGEST_NAME, NOBODY, god_option
from companion.games.gods.rules.tapestry import weave
from companion.games.gods.state import Saga, pair, rename
from companion.games.gods.tables import LINKS, Link
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option, Text
from companion.rules.questions import suggested
from companion.rules.seats import HOST, Seat

LONGEST_TIE = 60
_LINK_NOTES: dict[Link, str] = {"Creditor": "Is owed", "Owing": "Owes"}
_LINK = Choice(
    ask="What is the first to the second?",
    options=tuple(Option(value=x, label=x, note=_LINK_NOTES.get(x, "")) for x in LINKS),
)
_OWED_FOR: Fields = {
    "cause": Text(ask="What is the debt for?", optional=True, longest=LONGEST_LINE)
}
_FIRST_LINKS = tuple(
    option.model_copy(update={"then": _OWED_FOR}) if option.value in _LINK_NOTES else option
    for option in _LINK.options
)
FROM_THE_BEGINNING = "So it was from the beginning."  # the cause of a link that was given none


def next_maker(saga: Saga) -> Seat | None:
    """Whose turn it is to invent a god, going round from the Oracle's left."""
    makers = {god.maker for god in saga.gods.values()}
    waiting = [seat for seat in saga.players if seat in saga.present and seat not in makers]
    return waiting[0] if waiting and len(saga.named) < len(FACES) else None


def _tie(default: str = "") -> Text:
    ask = "Any lasting tie, such as kin or lovers?"
    return Text(
        ask=ask, default=default, optional=True, longest=LONGEST_TIE, suggestions=name_ideas.TIES
    )


def _set_tie(saga: Saga, god: Face, other: Face, tie: str) -> None:
    saga.bring_in(god)
    saga.bring_in(other)
    saga.ties[pair(god, other)] = tie
    if not tie:
        del saga.ties[pair(god, other)]


def _tell_tie(saga: Saga, play: Play, god: Face, other: Face, tie: str) -> None:
    both = f"{saga.the_god(god, first=True)} and {saga.the_god(other)}"
    play.say(f"{both} have {'a' if tie else 'no'} tie.", quote=tie)


class NameGod(Move[Saga]):
    title = "Name a god"
    key = "G"
    by_host = True

    card: Face
    name: str
    domain: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        blank = [god for god in FACES if not saga.is_named(god)]
        if not blank:
            raise Refusal("All twelve gods have names.")
        drawn = saga.action.card if saga.action else None
        likely = next(god for god in (drawn, *reversed(saga.gods), *blank) if god in blank)
        names, turn = [saga.god_name(god) for god in saga.named], saga.step * 7
        ideas = name_ideas.unused(name_ideas.GODS, names, turn)
        domains = name_ideas.unused(
            name_ideas.DOMAINS, (god.domain for god in saga.gods.values()), turn
        )
        cards = tuple(god_option(saga, god, "In play" * (god in saga.gods)) for god in blank)
        fields: Fields = {
            "card": Choice(ask="On which card?", options=cards, default=likely),
            "name": suggested("The god’s name", ideas, LONGEST_NAME, taken=names),
            "domain": suggested("God of what?", domains, LONGEST_NAME),
        }
        return Offer(label="Name a god", about=str(len(names)), fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        maker = next_maker(saga) if saga.phase == "pantheon" else None
        god = saga.bring_in(self.card)
        god.name, god.domain, god.maker, god.since = self.name, self.domain, maker, saga.era
        saga.relating = self.card if saga.phase == "pantheon" else None
        card = card_name(self.card)
        if saga.action and (effects := saga.action.effects):
            effects.steps = [step.renamed(card, self.name) for step in effects.steps]
        play.say(
            f"{self.name}, {name_ideas.god_of(self.domain)}, takes the {card}.", seat=maker or HOST
        )


class Relate(Move[Saga]):
    """A new god's first link, which may be to a card that nobody has named (G-1, G-2)."""

    title = "Link the new god"
    by_host = True

    other: Face
    link: Link = "Neutral"
    cause: str = ""  # of a debt, which will be paid while the tie lasts
    tie: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if not saga.relating:
            raise Refusal("No new god is waiting for a link.")
        new, name = saga.relating, saga.god_name(saga.relating)

        def towards(god: Face) -> Option:
            """Another player may have linked to this card, and Enter must not undo that."""
            now, ask = saga.link(new, god), f"What is {name} to {saga.the_god(god)}?"
            link = Choice(ask=ask, options=_FIRST_LINKS, default=now, unfolded=True)
            note = None if now == "Neutral" else f"Now: {now}"
            return god_option(saga, god, note, then={"link": link, "tie": _tie()})

        options = (
            *(towards(god) for god in FACES if god != new),
            Option(value=NOBODY, label="Nobody yet"),
        )
        other = Choice(ask=f"With whom has {name} a history?", options=options)
        return Offer(label=Relate.title, about=saga.relating, fields={"other": other})

    def apply(self, saga: Saga, play: Play) -> None:
        god, saga.relating = saga.relating, None
        assert god
        if self.other == NOBODY:
            play.say(f"{saga.god_name(god)} stands apart, for now.")
            return
        _set_tie(saga, god, self.other, self.tie or saga.ties.get(pair(god, self.other), ""))
        weave(saga, play, god, self.other, self.link, self.cause or FROM_THE_BEGINNING)
        if self.tie:
            _tell_tie(saga, play, god, self.other, self.tie)


class Weave(Move[Saga]):
    title = "Change a link"
    by_host = True

    god: Face
    other: Face
    link: Link
    cause: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        plain = {god: god_option(saga, god) for god in FACES}

        def first(god: Face) -> Option:
            others = tuple(option for other, option in plain.items() if other != god)
            return god_option(saga, god, then={"other": Choice(ask="And whom?", options=others)})

        fields: Fields = {
            "god": Choice(ask="Between whom?", options=tuple(map(first, FACES))),
            "link": _LINK,
            "cause": Text(ask="Why?", optional=True, longest=LONGEST_LINE),
        }
        return Offer(label=Weave.title, fields=fields)

    def apply(self, saga: Saga, play: Play) -> None:
        saga.seal()
        if saga.relating in (self.god, self.other):
            saga.relating = None
        weave(saga, play, self.god, self.other, self.link, self.cause or _usual_cause(saga))


def _usual_cause(saga: Saga) -> str:
    if saga.phase == "quest":
        return f"The Oracle saw it happen during {saga.underway().title}."
    if saga.tales:
        return f"It came of {saga.tales[-1].title}."
    return FROM_THE_BEGINNING


class Tie(Move[Saga]):
    """Kin, lovers and the like, which the five links cannot say (G-2)."""

    title = "Write a tie"
    by_host = True

    god: Face
    other: Face
    tie: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        untied = {god: god_option(saga, god, then={"tie": _tie()}) for god in FACES}

        def second(god: Face, other: Face) -> Option:
            tie = saga.ties.get(pair(god, other))
            return god_option(saga, other, tie, then={"tie": _tie(tie)}) if tie else untied[other]

        def first(god: Face) -> Option:
            others = tuple(second(god, other) for other in FACES if other != god)
            return god_option(saga, god, then={"other": Choice(ask="And whom?", options=others)})

        god = Choice(ask="Between whom?", options=tuple(map(first, FACES)))
        return Offer(label=Tie.title, fields={"god": god})

    def apply(self, saga: Saga, play: Play) -> None:
        _set_tie(saga, self.god, self.other, self.tie)
        _tell_tie(saga, play, self.god, self.other, self.tie)


class EditGod(Move[Saga]):
    title = "Edit a god or faction"
    by_host = True

    god: Face
    name: str
    domain: str
    faction: str = ""  # G-62

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if not saga.named:
            raise Refusal("No god has a name yet.")
        known = [god.faction for god in saga.gods.values() if god.faction]
        factions = tuple(dict.fromkeys([*known, *name_ideas.FACTIONS]))

        def option(card: Face) -> Option:
            god = saga.gods[card]
            taken = tuple(saga.god_name(other) for other in saga.named if other != card)
            then: Fields = {
                "name": Text(ask="Name", default=god.name, longest=LONGEST_NAME, taken=taken),
                "domain": Text(ask="Domain", default=god.domain, longest=LONGEST_NAME),
                "faction": Text(
                    ask="Faction",
                    default=god.faction,
                    optional=True,
                    longest=LONGEST_NAME,
                    suggestions=factions,
                ),
            }
            return god_option(saga, card, then=then)

        god = Choice(ask="Which god?", options=tuple(map(option, saga.named)))
        return Offer(label=EditGod.title, fields={"god": god})

    def apply(self, saga: Saga, play: Play) -> None:
        god = saga.gods[self.god]
        rename(god, self.name)
        god.domain, god.faction = self.domain, self.faction
        faction = f", of {self.faction}" if self.faction else ""
        what = name_ideas.god_of(self.domain, god.word)
        play.say(f"The {card_name(self.god)} is {self.name}, {what}{faction}.")


class TitleGod(Move[Saga]):
    title = "Give a god a title"
    by_host = True

    god: Face
    word: str
    epithet: str = ""

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if not saga.named:
            raise Refusal("No god has a name yet.")

        def option(card: Face) -> Option:
            god = saga.gods[card]
            then: Fields = {
                "word": Text(
                    ask="God, goddess or another word",
                    default=god.word,
                    longest=LONGEST_NAME,
                    suggestions=("god", "goddess", "spirit", "titan"),
                ),
                "epithet": Text(ask="Title", default=god.title, optional=True, longest=60),
            }
            return god_option(saga, card, then=then)

        god = Choice(ask="Which god?", options=tuple(map(option, saga.named)))
        return Offer(label=TitleGod.title, fields={"god": god})

    def apply(self, saga: Saga, play: Play) -> None:
        god = saga.gods[self.god]
        god.word, god.title = self.word, self.epithet
        play.say(f"{god.name} is {name_ideas.god_of(god.domain, god.word)}.", quote=god.title)


class ClosePantheon(Move[Saga]):
    title = "On to the heroes"
    key = "N"
    by_host = True

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if saga.phase != "pantheon":
            raise Refusal("The pantheon has been founded.")
        if not saga.named:
            raise Refusal("A hero needs a patron, so name a god first.")
        return Offer(label="On to the heroes", hint="More gods can be named at any time")

    def apply(self, saga: Saga, play: Play) -> None:
        saga.phase, saga.relating = "heroes", None
        play.say("The pantheon is founded.")
