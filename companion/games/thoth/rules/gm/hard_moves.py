"""The GM's own list of hard moves: the monsters' and the badness first, and then the book's."""

from contextlib import suppress

from companion.errors import Refusal
from companion.games.thoth.gm_moves import HARD_MOVES
from companion.games.thoth.rules import doom, harm, monsters
from companion.games.thoth.rules.questions import SecretMove
from companion.games.thoth.state import Expedition
from companion.rules.moves import Kind, Move, Play
from companion.rules.offers import Choice, Offer, Option
from companion.rules.questions import APP_ROLLS
from companion.rules.seats import Seat

# Those of the book's that the app carries out. The rest are told aloud.
_CARRIED_OUT: dict[str, Kind] = {"Announce badness": doom.Announce, "Deal damage": harm.Hurt}
_LISTED_ONE_BY_ONE = ("A monster’s move", "Deliver badness")


def _at_hand(trip: Expedition) -> dict[str, tuple[Option, Move[Expedition]]]:
    """The moves of the monsters in the fight, and the cards that wait, each by its value."""
    latest_last = sorted(trip.foes, key=lambda monster: monster.number == trip.foe)
    listed: list[tuple[str, str, str, Move[Expedition]]] = [
        (f"monster {m.number} {n}", move, m.name, monsters.MonsterMove(monster=m.number, move=move))
        for m in {monster.species.name: monster for monster in latest_last}.values()
        for n, move in enumerate(m.species.moves)
    ]
    listed += [
        (f"badness {card.number}", card.title, "Deliver it", doom.Deliver(card=card.number))
        for card in trip.badness
    ]
    return {v: (Option(value=v, label=label, note=note), move) for v, label, note, move in listed}


class ChooseHardMove(SecretMove):
    """It is curtained, since a monster's moves are the GM's secret until they are made."""

    title = "Hard move"
    key = "X"

    which: str = ""
    # The answers of the move that it stands for.
    omen: str = ""
    explorer: int = 0
    source: int | str = ""
    amount: int = 0
    face: int = APP_ROLLS

    @staticmethod
    def offer(trip: Expedition, seat: Seat) -> Offer:
        trip.require_gm(seat)
        options = [Option(value="", label="As told aloud")]
        options += [option for option, _ in _at_hand(trip).values()]
        for name, note in HARD_MOVES.items():
            with suppress(Refusal):
                then = _CARRIED_OUT[name].offer(trip, seat).fields if name in _CARRIED_OUT else {}
                if name not in _LISTED_ONE_BY_ONE:
                    options.append(Option(value=name, label=name, note=note, then=then))
        which = Choice(ask="Which, if any?", options=tuple(options), look="line", default="")
        hint = doom.cost(trip)
        return Offer(label="Hard move", hint=hint, fields={"which": which}, curtained=True)

    def apply(self, trip: Expedition, play: Play) -> None:
        at_hand = _at_hand(trip)
        move: Move[Expedition] = doom.HardMove(which=self.which)
        if self.which in at_hand:
            move = at_hand[self.which][1]
        elif kind := _CARRIED_OUT.get(self.which):
            move = kind(**self.model_dump(include=set(kind.model_fields)))
        move.apply(trip, play)
