"""The questions that moves ask in any game, each as a field of an offer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from companion.errors import Refusal
from companion.rules.moves import seat_options
from companion.rules.offers import Choice, Option, Text, Value
from companion.rules.seats import LONGEST_NAME, Player, Seat
from companion.rules.state import FACES, State

APP_ROLLS = 0  # in place of what real dice show
LEAVE_IT_TO_THE_APP = Option(value=APP_ROLLS, label="App rolls")
DIE_FACES = tuple(Option(value=face, label=str(face)) for face in range(1, FACES + 1))


def one_of(
    ask: str, answers: Mapping[Any, str] | Iterable[Value], default: Value | None = None
) -> Choice:
    """`answers` may map each to its label. With a default, it is asked only on request."""
    labels = answers if isinstance(answers, Mapping) else {one: str(one) for one in answers}
    options = tuple(Option(value=value, label=label) for value, label in labels.items())
    return Choice(ask=ask, options=options, default=default, quiet=default is not None)


def either(ask: str, no: str, yes: str, *, quiet: bool = True) -> Choice:
    return one_of(ask, {False: no, True: yes}, False if quiet else None)


def pick(ask: str, options: Iterable[Option], none: str) -> Choice:
    """A choice among cards, or a refusal if there is none. A lone one need not be named."""
    cards = tuple(options)
    if not cards:
        raise Refusal(none)
    lone = cards[0].value if len(cards) == 1 else None
    return Choice(ask=ask, options=cards, look="card", default=lone)


def which_seat(
    state: State,
    ask: str,
    require: Callable[[Seat], object] | None = None,
    default: Seat | None = None,
) -> Choice:
    """Among everyone seated. A seat that `require` refuses is shown with the reason."""
    return Choice(ask=ask, look="seat", options=seat_options(state, require), default=default)


def anyone_but(seat: Seat, why: str) -> Callable[[Seat], None]:
    """A `require` for `which_seat`."""

    def require(other: Seat) -> None:
        if other == seat:
            raise Refusal(why)

    return require


def suggested(ask: str, ideas: Sequence[str], longest: int, taken: Iterable[str] = ()) -> Text:
    """Filled in with the first idea, so that it can be taken as it stands."""
    return Text(
        ask=ask, default=ideas[0], suggestions=tuple(ideas), longest=longest, taken=tuple(taken)
    )


def players_name(taken: Iterable[str], known: Iterable[Player]) -> Text:
    """For seating a new game. Whoever the campaign knows may sit down as they are spelt."""
    names = tuple(player.name for player in known)
    return Text(ask="A player’s name", longest=LONGEST_NAME, suggestions=names, taken=tuple(taken))
