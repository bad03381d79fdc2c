"""The table's own monsters and player moves, which stay in the campaign."""

from collections.abc import Callable, Mapping
from typing import Literal

from companion.games.thoth.gm_moves import YESES
from companion.games.thoth.odds import TESTS, Test, damage_words
from companion.games.thoth.rules import monsters
from companion.games.thoth.rules.ability_tests import take_test
from companion.games.thoth.rules.doom import show
from companion.games.thoth.rules.questions import SecretMove, able, real_total, which_explorer
from companion.games.thoth.state import Expedition, MoveCard
from companion.games.thoth.tables import BLOWS, HARD_TO_HIT, HIDES, PLAIN_EMBLEM, Species, emblems
from companion.rules.model import Frozen
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option, Text
from companion.rules.questions import APP_ROLLS, one_of, pick
from companion.rules.seats import LONGEST_NAME, Seat
from companion.rules.wording import unlisted

USUAL_MOVES = 3
_NONE: Literal["none"] = "none"


class _Keepsake(Frozen):
    monster: Species | None = None
    met: str | None = None
    move: MoveCard | None = None


def keepsakes(trip: Expedition) -> dict[str, str]:
    kept = {
        **{f"monster:{name}": _Keepsake(monster=kind) for name, kind in trip.own_species.items()},
        **{f"met:{name}": _Keepsake(met=name) for name in trip.met},
        **{f"move:{name}": _Keepsake(move=card) for name, card in trip.cards.items()},
    }
    return {key: one.model_dump_json() for key, one in kept.items()}


def inherit(trip: Expedition, kept: Mapping[str, str]) -> None:
    for one in map(_Keepsake.model_validate_json, kept.values()):
        if one.monster:
            trip.own_species[one.monster.name] = one.monster
        elif one.move:
            trip.cards[one.move.name] = one.move
        elif one.met:
            trip.met.append(one.met)
        else:
            raise ValueError("A keepsake holds nothing.")


def _listed(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(unlisted(text)))


def _builder(trip: Expedition) -> Fields:
    blows = [Option(value=n, label=blow, note=damage_words(n)) for n, blow in BLOWS.items()]
    hides = [Option(value=n, label=hide, note=f"Armour {n}") for n, hide in HIDES.items()]
    harmless, intangible = (Option(value=_NONE, label=label) for label in ("Nothing", "No Armour"))
    other = Number(ask=f"Its Armour (from {HARD_TO_HIT} it is very hard to hit)", low=3, high=17)
    hides.append(
        Option(value="other", label="Another number", then={"other_armour": other})
    )  # T-48
    forms = (Option(value=name, label=name or "Nothing") for name in ("", *sorted(trip.species)))
    pictures = (Option(value=e, label=e.replace("-", " ").title(), emblem=e) for e in emblems())
    places = {"fight": "Into the fight", "hidden": "Into hiding", "kept": "Keep it for later"}
    return {
        "name": Text(
            ask="What is it called?",
            longest=LONGEST_NAME,
            suggestions=trip.ideas("monster", len(trip.own_species)),
            taken=tuple(trip.species),
        ),
        "damage": Choice(ask="Its attack feels like", options=(*blows, harmless), default=0),
        "health": Number(ask="Its Health (a human has 3 to 9)", low=1, high=60, default=6),
        "armour": Choice(ask="Its protection", options=(*hides, intangible), default=10),
        "qualities": Text(ask="Qualities, with commas between", optional=True, longest=120),
        "moves": Text(ask="Up to three moves, with commas between", optional=True, longest=240),
        "emblem": Choice(ask="Its emblem", options=tuple(pictures), default=PLAIN_EMBLEM),
        "rises_as": Choice(ask="Once defeated, it rises as", options=tuple(forms), default=""),
        "where": one_of("Where does it go?", places),
    }


class BuildMonster(SecretMove):
    title = "Build a monster"

    name: str
    damage: int | Literal["none"] = 0
    health: int = 6
    armour: int | Literal["none", "other"] = 10
    other_armour: int | None = None
    qualities: str = ""
    moves: str = ""
    emblem: str = PLAIN_EMBLEM
    rises_as: str = ""
    where: Literal["fight", "hidden", "kept"]

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        hint = "It stays in the campaign"
        return Offer(label="Build a monster", hint=hint, fields=_builder(trip), curtained=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        trip.own_species[self.name] = species = Species(
            name=self.name,
            emblem=self.emblem,
            damage=self.damage if isinstance(self.damage, int) else None,
            health=self.health,
            armour=self.armour if isinstance(self.armour, int) else self.other_armour,
            qualities=_listed(self.qualities),
            moves=_listed(self.moves),
            rises_as=self.rises_as,
        )
        placed = monsters.place(trip, species, self.where != "kept")
        if self.where == "fight":
            monsters.appear(trip, placed, play)
        else:
            play.say(f"{play.name} prepares something.")
        play.say(f"{self.name} joins the bestiary.", quote=species.figures, only=[play.seat])
        if len(species.moves) > USUAL_MOVES:  # T-48
            play.say(f"{self.name} has more than the usual three moves.", only=[play.seat])


class ForgetMonster(SecretMove):
    title = "Delete a built monster"

    name: str

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        options = (Option(value=n, label=n, note=s.figures) for n, s in trip.own_species.items())
        name = pick("Which monster?", options, "This table has built no monster.")
        confirm = "Delete it from the campaign’s bestiary?"
        return Offer(
            label=ForgetMonster.title, fields={"name": name}, confirm=confirm, curtained=True
        )

    def apply(self, trip: Expedition, play: Play) -> None:
        del trip.own_species[self.name]
        trip.met = [name for name in trip.met if name != self.name]
        play.say(f"{play.name} deletes a monster from the bestiary.")


class WriteCard(Move[Expedition]):
    title = "Write a player move"
    by_host = True

    name: str
    text: str
    answer: str = "Yes, if"
    test: Test | Literal["none"] = _NONE

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        tests = {str(_NONE): "No roll"} | {test: test for test in TESTS}
        fields: Fields = {
            "name": Text(ask="What is the move called?", longest=30, taken=tuple(trip.cards)),
            "text": Text(ask="When you… then…", longest=160),
            "answer": one_of("Which kind of yes is it?", list(YESES), "Yes, if"),
            "test": one_of("Does it take a test?", tests, _NONE),
        }
        return Offer(label=WriteCard.title, hint="It stays in the campaign", fields=fields)

    def apply(self, trip: Expedition, play: Play) -> None:
        test = None if self.test == "none" else self.test
        card = MoveCard(name=self.name, text=self.text, answer=self.answer, test=test)
        trip.cards[self.name] = card
        play.say(f"The table has a new move: {self.name}.", quote=self.text)


def _card_options(trip: Expedition, then: Callable[[MoveCard], Fields]) -> Choice:
    options = (
        Option(value=name, label=name, note=card.test or card.answer, then=then(card))
        for name, card in trip.cards.items()
    )
    return pick("Which move?", options, "This table has written no move of its own.")


class PlayCard(Move[Expedition]):
    title = "Use one of our moves"

    card: str
    explorer: int
    total: int = APP_ROLLS

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        explorers = able(trip, seat)

        def who(card: MoveCard) -> Fields:
            explorer = which_explorer(
                "Who uses it?",
                explorers,
                note=lambda e: trip.target(e, card.test) if card.test else card.answer,
                then=lambda e: real_total(trip, e, trip.target(e, card.test)) if card.test else {},
            )
            return {"explorer": explorer}

        return Offer(label="One of our moves", fields={"card": _card_options(trip, who)})

    def apply(self, trip: Expedition, play: Play) -> None:
        card, explorer = trip.cards[self.card], trip.explorer(self.explorer)
        play.say(f"{explorer.label} uses {card.name}.", quote=card.text, seat=explorer.owner)
        if card.test:
            take_test(trip, explorer, card.test, play, self.total, name=card.name)
        else:
            heading = f"{explorer.label} · {card.name}"
            show(trip, heading, verdict=card.answer, explorer=explorer.number)
        assert trip.outcome
        trip.outcome = trip.outcome.model_copy(update={"card": card})


class ForgetCard(Move[Expedition]):
    title = "Delete one of our moves"
    by_host = True

    card: str

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        card = _card_options(trip, lambda card: {})
        confirm = "Delete it from the campaign?"
        return Offer(label=ForgetCard.title, fields={"card": card}, confirm=confirm)

    def apply(self, trip: Expedition, play: Play) -> None:
        del trip.cards[self.card]
        play.say(f"The move {self.card} is torn up.")
