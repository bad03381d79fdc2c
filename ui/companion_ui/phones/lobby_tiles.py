"""The phones' controls that the pages before a game share with the Phones dialog."""

from collections.abc import Callable
from functools import partial

from companion.hands.room import Room
from companion_ui.phones.service import PhoneService
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.layout import Item, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label
from companion_ui.widgets.tile import Tile


class PhonesTile(Tile):
    """Turns the phones on, and from then on says how many there are."""

    def __init__(self, phones: PhoneService, show: Callable[[], object]) -> None:
        super().__init__(phones.label(), show, key="F5", size=17, name="phones")
        self._phones = phones
        self.wide(180).high(40)
        phones.changed.connect(self._follow)

    def _follow(self) -> None:
        self.label = self._phones.label()
        self.setAccessibleName(self.label)
        self.update()


def request_rows(room: Room, attempt: Attempt) -> list[Item]:
    def answer(marks: list[str], allowed: bool) -> None:
        for mark in marks:
            attempt(partial(room.answer, mark, allowed=allowed))

    def button(label: str, marks: list[str], name: str, *, allows: bool = True) -> Tile:
        act = partial(answer, marks, allows)
        return Tile(label, act, look="brass" if allows else "leather", size=17, name=name)

    rows: list[Item] = [
        row(
            (Label(f"A phone asks to be {name}", label_font(18), palette.GILT, wrap=True), 1),
            button("Allow", [mark], f"allow {name}").snug(),
            button("No", [mark], f"refuse {name}", allows=False).snug(),
        )
        for mark, name in room.requests
    ]
    if len({name for _, name in room.requests}) == len(rows) > 1:
        marks = [mark for mark, _ in room.requests]
        rows.append(button(f"Allow all {len(marks)}", marks, "allow all").high(40))
    return rows
