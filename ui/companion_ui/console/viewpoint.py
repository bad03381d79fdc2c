"""Holds who is looking at the console, gives it that viewer's data, and sends its moves."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from companion import bidi
from companion.errors import Refusal
from companion.rules.offers import Action, Value
from companion.rules.seats import HOST, Seat
from companion.table.table import Table
from companion_ui.console.fields import Seating
from companion_ui.console.move_form import MoveForm
from companion_ui.widgets.notice import Attempt


class _Actions(Mapping[str, Action]):
    """A game has dozens of moves and the console shows a few, so each is worked out on demand."""

    def __init__(self, table: Table[Any], viewer: Seat | None) -> None:
        self._game, self._state, self._viewer = table.game, table.state, viewer
        self._known: dict[str, Action] = {}

    def __getitem__(self, name: str) -> Action:
        if name not in self._known:
            self._known[name] = self._game.action(name, self._state, self._viewer)
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._game.moves)

    def __len__(self) -> int:
        return len(self._game.moves)


class Viewpoint:
    def __init__(
        self,
        table: Table[Any],
        attempt: Attempt,
        viewer: Seat | None = None,
        phone_marks: Callable[[], dict[Seat, str]] = dict,
    ) -> None:
        self.table, self.attempt, self.viewer = table, attempt, viewer
        self._kept, self._phone_marks = False, phone_marks
        self.look()

    def keep_for(self, holder: Seat | None) -> None:
        """Become the view of a role's holder, for as long as they hold it; or public again."""
        self.viewer, self._kept = holder, True
        self.look()

    def look(self) -> None:
        if self._kept and self.viewer and self.table.sheet(self.viewer).holder != self.viewer:
            self.viewer = None
        self._state, self.sheet = self.table.state, self.table.sheet(self.viewer)
        if self.sheet.stand_ins:
            self.sheet = self.sheet.passing_over(self.on_phones)
        self.actions: Mapping[str, Action] = _Actions(self.table, self.viewer)
        self.seating = Seating(self.table.state.seats)
        bidi.know_names(place.name for place in self.table.state.seats)

    @property
    def on_phones(self) -> list[Seat]:
        return [seat for seat, mark in self._phone_marks().items() if mark == "connected"]

    def glance(self, name: str) -> Action:
        """Enough of a move's offers for `wording` and `why_not`."""
        return self.table.game.glance(name, self._state, self.viewer, self.sheet.seat)

    def _implied(self, action: Action) -> Seat | None:
        """The seat that makes a move, where nobody needs to be asked."""
        if action.who:
            return None
        if self.sheet.seat in action.offers:
            return self.sheet.seat
        return next(iter(action.offers)) if len(action.offers) == 1 else None

    def form(self, name: str, seat: Seat | None = None) -> MoveForm:
        action = self.actions[name]
        seat = seat or self._implied(action)
        return MoveForm(action, self.table.state.seats, seat, now=lambda: self.actions[name])

    def wording(self, action: Action) -> tuple[str, str]:
        """A button's label and hint. While its seat is unknown, it goes by the move's title."""
        seat = self._implied(action)
        if seat is not None:
            return action.offers[seat].label, action.offers[seat].hint
        hints = {offer.hint for offer in action.offers.values()}
        shared = len(hints) == 1 and len(action.offers) > 1
        return action.title, hints.pop() if shared else ""

    def why_not(self, action: Action) -> str:
        awaited = None if action.who else action.refusals.get(self.sheet.seat or HOST)
        return awaited or action.why_not

    def send(self, form: MoveForm) -> bool:
        seat, offer = form.seat, form.offer
        assert seat is not None and offer is not None
        name, answers = form.action.name, form.answers()
        return self.attempt(lambda: self.table.send(seat, name, answers, about=offer.about))

    def make(self, name: str, answers: Mapping[str, Value], seat: Seat | None = None) -> bool:
        """Send a whole move, if this viewer is offered it. False if it did not happen."""

        def send() -> None:
            action = self.actions[name]
            mover = self._implied(action) if seat is None else seat
            if mover is None or mover not in action.offers:
                why = action.refusals.get(mover or HOST) or action.why_not
                raise Refusal(why or f"“{action.title}” is done behind the curtain.")
            self.table.send(mover, name, answers, about=action.offers[mover].about)

        return self.attempt(send)

    def tick(self, seat: Seat, line: Value, count: int) -> None:
        assert self.sheet.checklist is not None
        move = self.sheet.checklist.move
        self.attempt(lambda: self.table.send(seat, move, {"line": line, "count": count}))

    def save_draft(self, seat: Seat, name: str, text: str) -> bool:
        return self.attempt(lambda: self.table.save_draft(seat, name, text))
