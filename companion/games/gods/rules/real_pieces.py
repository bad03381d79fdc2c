"""Real dice and cards: who uses them, and the questions that say what came up."""

from companion.errors import Refusal
from companion.games.gods.cards import COURT, JOKER, RANKS, SUITS
from companion.games.gods.state import Saga
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.questions import APP_ROLLS, DIE_FACES, LEAVE_IT_TO_THE_APP, one_of
from companion.rules.seats import Seat

APP = "app"

_SUIT = one_of("Its suit", SUITS)
_RANKS = (
    *(Option(value=r, label=r, then={"suit": _SUIT} if r in COURT else {}) for r in RANKS),
    Option(value=JOKER, label=JOKER),
)
_APP_DRAWS = Option(value=APP, label="App draws")

REAL_DIE = Choice(
    ask="What came up?", look="die", options=(*DIE_FACES, LEAVE_IT_TO_THE_APP), default=APP_ROLLS
)
_REAL_CARD = Choice(ask="Which card?", options=(*_RANKS, _APP_DRAWS), default=APP)
# For a seat that leaves it to the app, these are asked only on request.
_ANY_DIE = Choice(
    ask="A real die?", options=(LEAVE_IT_TO_THE_APP, *DIE_FACES), default=APP_ROLLS, quiet=True
)
_ANY_CARD = Choice(ask="A real card?", options=(_APP_DRAWS, *_RANKS), default=APP, quiet=True)


def which_face(saga: Saga, seat: Seat) -> Choice:
    return REAL_DIE if seat in saga.real_dice else _ANY_DIE


def which_card(saga: Saga, seat: Seat) -> Choice:
    return _REAL_CARD if seat in saga.real_cards else _ANY_CARD


def _offer(things: str, *, real: bool) -> Offer:
    return Offer(label=f"Use {'the app’s' if real else 'real'} {things}", about=str(real))


def _switch(play: Play, seats: list[Seat], does: str, things: str) -> None:
    seats[:] = sorted(set(seats) ^ {play.seat})
    play.say(f"{play.name} {does} {'real' if play.seat in seats else 'the app’s'} {things}.")


class SwitchDice(Move[Saga]):
    title = "Real dice or the app’s"
    who = "Who is changing dice?"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        saga.require_seated(seat)
        return _offer("dice", real=seat in saga.real_dice)

    def apply(self, saga: Saga, play: Play) -> None:
        _switch(play, saga.real_dice, "rolls", "dice")


class SwitchCards(Move[Saga]):
    title = "Real cards or the app’s"
    who = "Who is changing cards?"

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        saga.require_seated(seat)
        if seat == saga.oracle:
            raise Refusal("The Oracle draws no cards.")
        return _offer("cards", real=seat in saga.real_cards)

    def apply(self, saga: Saga, play: Play) -> None:
        _switch(play, saga.real_cards, "draws", "cards")
