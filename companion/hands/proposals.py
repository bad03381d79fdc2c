"""Moves that a phone has asked for, and that wait for other seats' word or for a second thought.

Agreeing changes nothing in the game, so it is no step and is not stored.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from companion.errors import Refusal
from companion.hands.socket import Json
from companion.rules.offers import Choice, Fields, Value
from companion.rules.seats import Seat
from companion.rules.wording import listed
from companion.table.table import Table

MOVED_ON = "The table moved on before that arrived, so it was not played."

_numbers = itertools.count(1)


@dataclass
class Proposal:
    mover: Seat
    move: str
    answers: dict[str, Value]
    by: Seat = field(compare=False)
    words: str = field(compare=False)
    occasion: object = field(compare=False)  # it lapses when this changes
    warning: str = field(default="", compare=False)  # which `by` has yet to accept
    agreed: set[Seat] = field(default_factory=set, compare=False)
    number: int = field(default_factory=lambda: next(_numbers), compare=False)


def warning_of(
    table: Table[Any], mover: Seat, move: str, answers: Mapping[str, Value], spared: list[Seat]
) -> str:
    """Whose chance a move would end, if anyone's. It is tried, so that no move has to say."""
    others = set(table.state.present) - set(spared)
    choices = [one for one in table.game.open_choices(table.state) if one.seat in others]
    if not choices:
        return ""
    left = list(table.game.open_choices(table.trial(mover, table.game.moves[move](**answers))))
    ended = [choice for choice in choices if choice not in left]
    lost = [f"{table.state.name(choice.seat)}’s chance {choice.chance}" for choice in ended]
    return f"This ends {listed(lost)}." if lost else ""


class Proposals:
    """`tell` gives a seat news of something that it had agreed to."""

    def __init__(self, table: Table[Any], tell: Callable[[Seat, Json], None]) -> None:
        self._table, self._tell = table, tell
        self._open: list[Proposal] = []
        self._step = table.state.step

    def make(
        self, seat: Seat, mover: Seat, move: str, answers: Mapping[str, Value], move_id: str
    ) -> None:
        """Play the move that `seat` has tapped, unless somebody must be asked or warned first."""
        table = self._table
        offer = table.game.offer(table.state, mover, table.game.moves[move])
        checked = offer.checked(dict(answers))
        deciders = self._deciders(move, checked)
        warning = warning_of(table, mover, move, checked, spared=[seat, *deciders])
        if set(deciders) <= {seat} and not warning:
            table.send(mover, move, answers, move_id=move_id)
            return
        words = ": ".join(filter(None, [offer.label, listed([*_said(offer.fields, checked)])]))
        proposal = Proposal(mover, move, checked, seat, words, self._occasion(mover, move))
        self._change_mind(seat, proposal)
        if proposal in self._open and not warning:
            self._agree(seat, self._open[self._open.index(proposal)], move_id)
            return
        proposal.warning = warning
        proposal.agreed.add(seat)
        self._open.append(proposal)

    def answer(self, seat: Seat, number: int, move_id: str, *, yes: bool) -> None:
        proposal = next((one for one in self._for(seat) if one.number == number), None)
        if proposal is None:
            if yes:
                raise Refusal(MOVED_ON)
        elif yes:
            proposal.warning = ""
            self._change_mind(seat, proposal)
            self._agree(seat, proposal, move_id)
        elif seat in proposal.agreed:
            self._withdraw(seat, proposal)
        else:
            self._drop(proposal, f"{self._table.state.name(seat)} says not yet")

    def follow(self) -> None:
        """Drops the proposals that a change to the game has played or outdated."""
        if self._step == self._table.state.step:
            return
        made, self._step = self._table.last_move, self._table.state.step
        for proposal in list(self._open):
            if made == proposal.move and not proposal.warning:
                self._open.remove(proposal)
            elif not made or proposal.occasion != self._occasion(proposal.mover, proposal.move):
                self._drop(proposal, "The table has moved on")

    def shown_to(self, seat: Seat) -> list[Json]:
        """The seat's proposals, with those that need its answer first."""
        state = self._table.state
        shown = [
            {
                "number": one.number,
                "by": state.name(one.by),
                "words": one.words,
                "warning": one.warning,
                "agreed": seat in one.agreed,
                "waiting": state.names(self._waiting(one)),
            }
            for one in self._for(seat)
        ]
        return sorted(shown, key=lambda one: (not one["warning"], one["agreed"]))

    @property
    def headline(self) -> str:
        """A line for the stage. It omits the answers, which the table has not agreed to show."""
        state = self._table.state
        for one in reversed(self._open):
            if not one.warning and (waiting := self._waiting(one)):
                agreed = [seat for seat in state.seated if seat in one.agreed]
                title = self._table.game.offer(state, one.mover, self._table.game.moves[one.move])
                who = state.names(waiting) if len(waiting) <= 2 else f"{len(waiting)} more"
                asks = state.name(one.by) if len(agreed) <= 1 else f"{len(agreed)} players"
                return f"{asks}: “{title.label}”. Waiting for {who}, or the laptop"
        return ""

    def _for(self, seat: Seat) -> Iterator[Proposal]:
        for one in self._open:
            if seat in one.agreed or (not one.warning and seat in self._waiting(one)):
                yield one

    def _deciders(self, move: str, answers: Mapping[str, Value]) -> list[Seat]:
        game = self._table.game
        return list(game.deciders(self._table.state, game.moves[move](**answers)))

    def _waiting(self, proposal: Proposal) -> list[Seat]:
        deciders = self._deciders(proposal.move, proposal.answers)
        return [seat for seat in deciders if seat not in proposal.agreed]

    def _occasion(self, mover: Seat, move: str) -> object:
        table = self._table
        try:
            offer = table.game.offer(table.state, mover, table.game.moves[move])
        except Refusal:
            return None
        sheet = table.sheet()
        return offer.label, offer.about, offer.fields, sheet.headline, sheet.aside

    def _agree(self, seat: Seat, proposal: Proposal, move_id: str) -> None:
        if set(self._waiting(proposal)) <= {seat}:
            self._table.send(proposal.mover, proposal.move, proposal.answers, move_id=move_id)
            played = {"say": "played", "move": proposal.move, "answers": proposal.answers}
            for agreed in proposal.agreed:
                self._tell(agreed, played)
        else:
            proposal.agreed.add(seat)

    def _change_mind(self, seat: Seat, new: Proposal) -> None:
        """A seat stands by one answer to each move, and has one warning to think over."""
        for one in list(self._open):
            if seat in one.agreed and (one.warning or (one.move == new.move and one != new)):
                self._withdraw(seat, one)

    def _withdraw(self, seat: Seat, proposal: Proposal) -> None:
        proposal.agreed.remove(seat)
        if not proposal.agreed or seat == proposal.mover:
            self._open.remove(proposal)
        elif seat == proposal.by:
            proposal.by = min(proposal.agreed)

    def _drop(self, proposal: Proposal, why: str) -> None:
        self._open.remove(proposal)
        for seat in proposal.agreed:
            words = f"{why}, so “{proposal.words}” was not played."
            self._tell(seat, {"say": "lapsed", "why": words})


def _said(fields: Fields, answers: Mapping[str, Value]) -> Iterator[str]:
    """The answers in words, but for those that stand at a default nobody is asked about."""
    for name, question in fields.items():
        if not isinstance(question, Choice):
            yield from filter(None, [str(answers[name])])
        elif option := question.find(answers[name]):
            if not (question.quiet and option.value == question.default):
                yield option.label
            yield from _said(option.then, answers)
