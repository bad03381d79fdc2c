"""The host's dialog for the phones. While it is open, the stage shows the large code."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.hands.addresses import USUAL_PORT
from companion.hands.room import Room
from companion.rules.seating import ComeBack, StepAway
from companion.rules.seats import Place
from companion.table.table import Table
from companion_ui.phones.lobby_tiles import request_rows
from companion_ui.phones.service import PhoneService
from companion_ui.pieces.medallion import draw_medallion
from companion_ui.stage.join_overlay import draw_code
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Dialog, Leather, Overlay, Scroll
from companion_ui.widgets.layout import Grid, Item, Painted, column, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, heading
from companion_ui.widgets.tile import Tile, switch

_A_NIGHT = timedelta(hours=8)
_STATES = {
    "connected": ("Connected", palette.GOOD),
    "offline": ("Offline", palette.WARNING),
    "": ("No phone", palette.MIST),
}
_CAUSES = (
    (
        "The same Wi-Fi",
        "Each phone must be on the network that this laptop is on, not on mobile data or a VPN.",
    ),
    (
        "A firewall",
        "Let Table Companion accept connections. On Windows, allow it on private networks, and "
        "mark this Wi-Fi as private. On a Mac, look under Network, Firewall, Options. On Linux, "
        "open TCP port {port}.",
    ),
    (
        "A guest network",
        "Guest, hotel and café Wi-Fi keeps devices apart. Turn on one phone’s hotspot and have "
        "the laptop and the other phones join it. It needs no data.",
    ),
    ("Another address", "If this laptop lists more than one, try the next."),
)


def is_from_another_night(table: Table[Any]) -> bool:
    """Whether it is an unfinished game that the group has come back to."""
    game = table.campaign.game(table.number)
    idle = datetime.now(UTC) - datetime.fromisoformat(game.played).astimezone()
    return table.campaign.file.writable and not game.summary.over and idle > _A_NIGHT


class _Code(Painted):
    def __init__(self, link: str) -> None:
        super().__init__()
        self._link = link
        self.setAccessibleName(link)
        self.wide(190).high(190)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_code(painter, rect, self._link)


class PhonesDialog(Dialog):
    def __init__(
        self, phones: PhoneService, attempt: Attempt, lay_over: Callable[[Overlay], object]
    ) -> None:
        super().__init__("Phones", 1200, tall=True)
        self._phones, self._attempt, self._lay_over = phones, attempt, lay_over
        phones.enlarge(True)
        phones.changed.connect(self._fill)
        self.closed.connect(self._put_away)
        self._fill()

    def _put_away(self) -> None:
        self._phones.changed.disconnect(self._fill)
        self._phones.enlarge(False)

    def _fill(self) -> None:
        room = self._phones.room
        if room is None:
            self.dismiss()
            return
        off = Tile("Turn phones off", self._phones.turn_off, key="O", size=18, name="phones off")
        why = Tile("Nobody gets through?", self._explain, key="H", size=18, name="phones help")
        left = column(*self._joining(room), None, row(why.high(50), off.high(50)))
        right = column(heading("Who is here tonight?"), (self._seats(room), 1), *self._door(room))
        self.body.refill((row((left, 9), (right, 11), gap=24), 1))

    def _joining(self, room: Room) -> list[Item]:
        phones = self._phones
        items: list[Item] = [heading("Scan the TV, or this")]
        if phones.trouble:
            items.append(_said(phones.trouble, warning=True))
        else:
            typed = column(
                None,
                Label("Or open, in any browser", label_font(17)),
                Label(phones.address, label_font(28, bold=True), palette.GILT),
                Label("and give the room code", label_font(17)),
                Label(room.code, label_font(40, bold=True), palette.GILT),
                None,
                gap=2,
            )
            tv = f"For a TV with no cable, open {phones.address}/tv in its browser."
            items += [row(_Code(phones.link), (typed, 1), gap=20), _said(tv)]
        if phones.overdue:
            nobody = (
                "No phone has got through yet. A firewall on this laptop may be blocking them, "
                "or this may be a guest network, which keeps devices apart. H says what to do."
            )
            items.append(_said(nobody, warning=True))
        host = phones.server.host if phones.server else ""
        tiles = [
            Tile(
                one.host,
                partial(phones.use, one.host),
                hint=one.kind,
                lit=one.host == host,
                look="brass" if one.host == host else "quiet",
                size=17,
                name=f"address {one.host}",
            ).high(54)
            for one in phones.addresses[:6]
        ]
        if [one.host for one in phones.addresses] not in ([], [host]):
            items += [heading("This laptop’s addresses"), Grid(tiles, 3)]
        return items

    def _seats(self, room: Room) -> Leather:
        rows = request_rows(room, self._attempt)
        presence = room.presence
        for place in room.lobby.places:
            if place.status == "gone":
                continue
            words, colour = _STATES[presence.get(place.seat, "")]
            out = partial(self._attempt, partial(room.sign_out, place))
            button = Tile("Sign out", out, size=16, look="quiet", name=f"sign out {place.seat}")
            rows.append(
                row(
                    _Medallion(place.colour),
                    (Label(place.name, label_font(19, bold=True)).wide(60, 400), 1),
                    Label(words, label_font(17), colour).wide(90),
                    *([self._here(room.table, place)] if room.table else []),
                    (button if place.seat in presence else Painted()).wide(100).high(40),
                )
            )
        nobody = _said("Each name appears here, and on the TV, as it is typed on a phone.")
        return Leather(column(Scroll(column(*(rows or [nobody]), None, gap=6)), margin=12))

    def _here(self, table: Table[Any], place: Place) -> Tile:
        here = place.status == "present"
        move = partial(table.send, place.seat, (StepAway if here else ComeBack).__name__, {})
        words, name = "Here" if here else "Away", f"here {place.seat}"
        tile = switch(words, partial(self._attempt, move), on=here, name=name)
        tile.setAccessibleName(f"{place.name} is here")
        return tile.wide(104).high(40)

    def _door(self, room: Room) -> list[Item]:
        locked = room.admission.locked
        lock = partial(self._phones.lock, not locked)
        ask = switch("Ask me before any phone sits down", lock, on=locked, name="lock")
        renew = partial(self._attempt, room.change_code)
        return [
            row((ask.high(50), 7), (Tile("New code", renew, size=18, name="new code").high(50), 2))
        ]

    def _explain(self) -> None:
        card, server = Dialog("If nobody gets through", 860), self._phones.server
        for title, text in _CAUSES:
            card.add(heading(title), _said(text.format(port=server.port if server else USUAL_PORT)))
        self._lay_over(card)


class _Medallion(Painted):
    def __init__(self, colour: int) -> None:
        super().__init__()
        self._colour = colour
        self.wide(36).high(36)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_medallion(painter, rect.center(), 16, self._colour)


def _said(text: str, *, warning: bool = False) -> Label:
    return Label(text, label_font(18), palette.WARNING if warning else palette.IVORY, wrap=True)
