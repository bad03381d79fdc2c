"""What the GM's phone offers for a token that is tapped, or for the pin that has been reached."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.games.thoth.state import Expedition
from companion.games.thoth.views import pointing
from companion.games.thoth.views.pointing import Preset
from companion.hands.proposals import warning_of
from companion.ink.pins import KeyEntry
from companion.rules.offers import Choice, Field, Number, Value
from companion.rules.seats import HOST, Seat
from companion.table.pin_reader import PinReader
from companion.table.table import Table
from companion_ui.console.move_form import MoveForm
from companion_ui.maps.tools.context import ToolContext

_Buttons = list[tuple[str, Callable[[], object]]]

_CLOSE = "close"


class RemoteMenu:
    """A button's id names the game's step, so a tap that comes late or twice does nothing."""

    def __init__(self, table: Table[Any], seat: Seat, context: ToolContext) -> None:
        self._table, self._seat, self._context = table, seat, context
        self._form: tuple[int, MoveForm] | None = None  # and the step at which it was begun
        self._warning = ""  # which holds back a form that has all its answers
        # The visit whose menu has been put away. One from before the map was opened has none.
        self._closed = trip.level.visit if (trip := self._trip) else None
        context.pointing.changed.connect(self._drop_form)

    def news(self) -> dict[str, Any]:
        title, lines, buttons = self._shown()
        listed = [
            {"id": self._id(title, n, name), "name": name} for n, (name, _) in enumerate(buttons)
        ]
        menu = {"title": title, "lines": lines, "buttons": listed}
        return {"say": "menu", "menu": menu if title else None}

    def pick(self, id: str) -> None:
        if id == _CLOSE:
            if not (self._form or self._context.pointing.token) and (trip := self._trip):
                self._closed = trip.level.visit
            self._context.pointing.close_menu()
            return
        title, _, buttons = self._shown()
        for number, (name, action) in enumerate(buttons):
            if self._id(title, number, name) == id:
                action()

    @property
    def _trip(self) -> Expedition | None:
        state = self._table.state
        return state if isinstance(state, Expedition) and state.gm == self._seat else None

    def _id(self, title: str, number: int, name: str) -> str:
        return f"{self._table.state.step} {number} {title} {name}"

    def _drop_form(self) -> None:
        self._form = None

    def _shown(self) -> tuple[str, list[str], _Buttons]:
        trip, context = self._trip, self._context
        if trip is None or not context.access.directs:
            return "", [], []
        if entry := context.key.entry(context.pin):  # its whole entry is open, words and all
            return entry.title, [], self._at_pin(trip, entry)
        if self._form and self._form[0] == trip.step:
            form = self._form[1]
            if not form.questions():
                return form.action.title, [self._warning], [("Go on", partial(self._send, form))]
            field = form.questions()[0].field
            answers: _Buttons = [(n, partial(self._answer, form, v)) for n, v in _answers(field)]
            return field.ask, [], answers
        held, visit = context.pointing, trip.level.visit
        selected = int(held.explorer) if held.explorer else None
        if held.token and (menu := pointing.token_menu(trip, int(held.token), selected)):
            return f"{menu.title} {menu.aside}".strip(), [], self._buttons(*menu.presets)
        if visit is None or visit == self._closed or held.spot:
            return "", [], []
        stairs = self._buttons(*pointing.stairs(trip))
        if (entry := context.key.entry(visit.pin)) is None:
            return "Stairs" if stairs else "", [], stairs
        show = partial(PinReader(self._table.tv).show, context.key, entry.mark)
        buttons: _Buttons = [("Show on the TV", show)] if entry.pin.aloud else []
        lines = [entry.pin.aloud, entry.pin.secret and f"GM only: {entry.pin.secret}"]
        return entry.title, [*filter(None, lines)], buttons + self._at_pin(trip, entry) + stairs

    def _at_pin(self, trip: Expedition, entry: KeyEntry) -> _Buttons:
        things = [thing for some in pointing.things_at(trip, entry).values() for thing in some]
        buttons: _Buttons = [
            (f"{one.preset.label} {one.name}", partial(self._do, one.preset))
            for one in things
            if one.preset
        ]
        sent = self._context.pin and not pointing.is_at(trip, entry)
        return buttons + (self._buttons(pointing.send_to(entry)) if sent else [])

    def _buttons(self, *presets: Preset) -> _Buttons:
        return [(preset.label, partial(self._do, preset)) for preset in presets]

    def _do(self, preset: Preset) -> None:
        table = self._table
        self._context.choose_pin(0)
        self._context.pointing.close_menu()
        seat = HOST if table.game.moves[preset.move].by_host else self._seat
        table.game.offer(table.state, seat, table.game.moves[preset.move])  # which may refuse
        action = table.game.action(preset.move, table.state, self._seat)
        form = MoveForm(action, table.state.seats, seat)
        form.overrides |= preset.answers
        self._go_on(form)

    def _answer(self, form: MoveForm, value: Value) -> None:
        form.answer(value)
        self._go_on(form)

    def _go_on(self, form: MoveForm) -> None:
        if not form.questions():
            assert form.seat is not None and form.offer
            move, answers = form.action.name, form.offer.checked(dict(form.answers()))
            self._warning = warning_of(self._table, form.seat, move, answers, spared=[self._seat])
            if not self._warning:
                self._send(form)
                return
        self._form = self._table.state.step, form

    def _send(self, form: MoveForm) -> None:
        assert form.seat is not None
        self._form = None
        self._table.send(form.seat, form.action.name, form.answers())


def _answers(field: Field) -> list[tuple[str, Value]]:
    """No move on a menu asks for words."""
    if isinstance(field, Choice):
        return [(option.label, option.value) for option in field.options if not option.refused]
    assert isinstance(field, Number)
    numbers: list[tuple[str, Value]] = [(str(n), n) for n in range(field.low, field.high + 1)]
    return numbers + [(other.label, other.value) for other in field.others]
