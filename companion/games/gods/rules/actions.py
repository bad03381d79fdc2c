"""The three rolls that a hero makes: to act, to ask the gods, and to distract one."""

from collections.abc import Sequence
from functools import lru_cache

from companion.errors import Refusal
from companion.games.gods.cards import (
    ANY_SUIT,
    DECK,
    FACES,
    JOKER,
    JOKERS,
    Card,
    Face,
    a_card,
    rank_of,
)
from companion.games.gods.rules.odds import Odds, odds_by_gift
from companion.games.gods.rules.outcome import resolve
from companion.games.gods.rules.questions import in_play, which_god
from companion.games.gods.rules.real_pieces import APP, which_card, which_face
from companion.games.gods.rules.scenes import go_to
from companion.games.gods.state import Action, Aim, Gift, Saga, Shift
from companion.games.gods.tables import TRAITS, Trait
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Offer, Option
from companion.rules.questions import APP_ROLLS
from companion.rules.seats import Seat
from companion.rules.wording import capital, signed

DIE = 0  # in place of a Gift's number
_UNASKED = ("suit",)  # of a number card, which a script may still give
_QUICKER = "Quicker: tap the hero’s seat"


@lru_cache(maxsize=256)
def _which_trait(traits: tuple[tuple[Trait, int, Odds], ...]) -> Choice:
    """Asked for every Gift of every hero after every move, and seldom any different."""
    options = tuple(
        Option(value=trait, label=f"{trait} {signed(bonus)}", note=odds.in_words)
        for trait, bonus, odds in traits
    )
    only = options[0].value if len(options) == 1 else None
    return Choice(ask="With which trait?", options=options, default=only)


def _roll_fields(saga: Saga, seat: Seat, traits: Sequence[Trait] = TRAITS) -> Fields:
    quest, hero = saga.underway(), saga.hero(seat)
    saga.require_present(seat)
    saga.require_ruled()
    every = odds_by_gift(saga, seat)

    def means(number: int, gift: Gift | None) -> Option:
        trait = _which_trait(tuple((t, hero.traits[t], every[number][t]) for t in traits))
        if gift is None:
            return Option(
                value=DIE, label="A die", then={"trait": trait, "face": which_face(saga, seat)}
            )
        note = f"Gift of {saga.the_god(gift.giver)}"
        then: Fields = {"trait": trait, "rank": which_card(saga, seat)}
        return Option(value=number, label=capital(gift.name), note=note, then=then)

    fields: Fields = {}
    if len(quest.open) > 1:  # G-31
        places = tuple(Option(value=i, label=capital(c.label)) for i, c in enumerate(quest.open))
        last = quest.facing(seat) if saga.groups else None
        last = last or (quest.numbered(saga.action.challenge) if saga.action else None)
        likely = quest.open.index(last) if last and last in quest.open else len(places) - 1
        fields["where"] = Choice(ask="Against", options=places, default=likely, quiet=True)
    options = tuple(means(number, gift) for number, gift in enumerate([None, *hero.gifts]))
    fields["gift"] = Choice(ask="Die or Gift?", options=options, default=DIE, quiet=True)  # G-22
    return fields


class _Roll(Move[Saga]):
    trait: Trait
    gift: int = DIE
    face: int = APP_ROLLS
    rank: str = APP
    suit: str = ""
    where: int = 0

    def _begin(self, saga: Saga, play: Play, aim: Aim, doing: str) -> Action:
        quest, hero = saga.underway(), saga.heroes[play.seat]
        action = saga.action = Action(step=saga.step, seat=play.seat, aim=aim, trait=self.trait)
        action.challenge = quest.open[self.where].number if quest.open else None
        if len(quest.open) > 1:
            faced = quest.open[self.where]
            doing += f" at {faced.label}"
            if saga.groups and faced is not quest.facing(play.seat):
                go_to(saga, play, faced, play.seat)
        hero.actions += 1
        saga.shifts = []
        if aim != "distract":
            saga.noticed = []
        if self.gift == DIE:
            action.die = self.face or play.roll_openly(f"dice/{play.seat}")[0]
            play.say(f"{hero.name} {doing}, and rolls a {action.die}.")
            return action
        action.gift, action.card = hero.gifts[self.gift - 1].model_copy(), self._draw(saga, play)
        if action.card in FACES:
            saga.bring_in(action.card)  # G-7
        told = f"{hero.name} {doing}, and draws {a_card(action.card)}."
        play.say(told, quote=capital(action.gift.name))
        return action

    def _draw(self, saga: Saga, play: Play) -> Card:
        deck, left = saga.deck_of(play.seat), saga.cards_left(play.seat)
        if self.rank == APP:
            card = play.pick(f"cards/{deck}", left)
        elif self.rank == JOKER:
            card = next((joker for joker in JOKERS if joker in left), JOKERS[0])
        else:
            card = self.rank + (self.suit or ANY_SUIT)
        out = card
        if card not in DECK:  # any of its rank will do for the odds
            out = next(one for one in (*left, *DECK) if rank_of(one) == self.rank)
        # A real card that should be out shows that the real deck has been shuffled.
        fresh = len(left) == len(DECK) or out not in left
        saga.drawn[deck] = [*([] if fresh else saga.drawn[deck]), out]
        return card


class Act(_Roll):
    title = "Heroic action"
    key = "A"
    who = "Who acts?"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        fields = _roll_fields(saga, seat)
        return Offer(label="Heroic action", hint=_QUICKER, fields=fields, moot=_UNASKED)

    def apply(self, saga: Saga, play: Play) -> None:
        resolve(saga, play, self._begin(saga, play, "act", f"tries {self.trait}"))


class AskGods(_Roll):
    title = "Ask the gods"
    key = "Q"
    who = "Who asks?"

    god: Face

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        fields = _roll_fields(saga, seat, ["Wisdom"])  # G-54
        god = which_god(saga, "Whose mind would they know?", in_play(saga))
        return Offer(
            label="Ask the gods",
            hint="Wisdom, for 4 or more",
            fields=fields | {"god": god},
            moot=_UNASKED,
        )

    def apply(self, saga: Saga, play: Play) -> None:
        action = self._begin(saga, play, "ask", f"asks what would please {saga.the_god(self.god)}")
        action.asked = self.god
        resolve(saga, play, action)


def distractions(saga: Saga, seat: Seat) -> list[Shift]:
    """What this hero could make a god overlook (G-55)."""
    return [
        change
        for change in saga.noticed
        if change.seat != seat
        and saga.heroes[seat].standing(change.god) == "Watching"
        and saga.heroes[change.seat].standing(change.god) == change.now
    ]


class Distract(_Roll):
    title = "Distract a god"
    key = "I"
    who = "Who draws the god’s eye?"

    which: int

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        saga.underway()
        saga.hero(seat)
        changes = distractions(saga, seat)
        if not changes:
            raise Refusal("It takes a god who watches you and has just judged another hero.")
        options = tuple(
            Option(
                value=index,
                label=f"{saga.god_name(change.god)}, from {saga.heroes[change.seat].name}",
                note=f"{change.now} back to {change.was}",
                icon=f"card {change.god}",
            )
            for index, change in enumerate(changes)
        )
        which = Choice(ask="Distract whom?", look="line", options=options, default=0)
        fields = _roll_fields(saga, seat) | {"which": which}
        return Offer(label="Distract a god", hint=options[0].label, fields=fields, moot=_UNASKED)

    def apply(self, saga: Saga, play: Play) -> None:
        change = distractions(saga, play.seat)[self.which]
        saga.noticed.remove(change)  # one try
        action = self._begin(saga, play, "distract", f"distracts {saga.the_god(change.god)}")
        action.undoing = change
        resolve(saga, play, action)


ROLLS = tuple(move.__name__ for move in (Act, AskGods, Distract))
