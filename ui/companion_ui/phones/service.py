"""Starts and stops the phones' server, and reports its address and guests to the stage."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from companion.errors import CompanionError
from companion.hands import addresses
from companion.hands.addresses import EVERY_ADDRESS, USUAL_PORT, Address
from companion.hands.limits import Limits
from companion.hands.rendering import Feed, RemoteMap
from companion.hands.room import Room
from companion.rules.hands import Board
from companion.rules.offers import Value
from companion.rules.poster import Poster
from companion.rules.seats import MOST_SEATS, Seat
from companion.rules.wording import counted
from companion.store.campaign import Campaign
from companion.store.settings import Settings
from companion.table.table import Table
from companion_ui.games.book_pictures import small_art
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.phones.remote_map import RemoteMapEditor
from companion_ui.phones.stage_stream import Broadcast
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.join_overlay import JoinInfo
from companion_ui.stage.poster import poster_png

if TYPE_CHECKING:
    from companion.hands.server import Server

NO_NETWORK = "This laptop is on no network. Join the Wi-Fi that the phones are on."

_NETWORK_CHECK_MS = 3000
_PATIENCE_MS = 25_000
_NEWS_MS = 6000


class PhoneService(QObject):
    changed = Signal()
    asked = Signal(str)  # the name of a seat that a phone wants, and needs approval for
    unsaved = Signal(object)  # the NotSaved that a phone's move met
    invited = Signal(str)  # the address to join at, whenever it is new

    def __init__(self, director: StageDirector, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._director, self._settings = director, settings
        self.limits = Limits()
        self.room: Room | None = None
        self.server: Server | None = None
        self.addresses: list[Address] = []
        self.trouble = ""  # why nothing is listening, though the phones are on
        self.proposed = ""  # the move that a phone has asked for, and whom it waits for
        self.reached = self.overdue = self.large = False
        self._campaign: Campaign | None = None
        self._table: Table[Any] | None = None
        self._broadcast: Broadcast | None = None
        self._wanted, self._port, self._fixed = "", USUAL_PORT, False
        self._news, self._link = "", ""
        self._shown: object = None
        self._poster: tuple[Poster, bytes] | None = None
        self._asking: list[str] = []
        self.watch = QTimer(self, interval=_NETWORK_CHECK_MS)
        self.watch.timeout.connect(self._follow_network)
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(self._give_up_waiting)
        self._news_ends = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._news_ends.timeout.connect(lambda: self._announce(""))
        director.paused.connect(lambda on: self.room and self.room.pause(on))

    @property
    def address(self) -> str:
        """As it is typed."""
        if self.server is None:
            return ""
        host = self.server.host
        if host == EVERY_ADDRESS:
            host = self._likeliest() or "127.0.0.1"
        return host if self.server.port == 80 else f"{host}:{self.server.port}"

    @property
    def link(self) -> str:
        code = self.room.code if self.room else ""
        return self.address and f"http://{self.address}/#{code}"

    def label(self) -> str:
        if self.room is None:
            return "Phones"
        if self.room.requests:
            return "A phone asks"
        here = [*self.room.presence.values()].count("connected")
        return "Phones: trouble" if self.trouble or self.overdue else counted(here, "phone")

    def marks(self) -> dict[Seat, str]:
        return dict(self.room.presence) if self.room else {}

    def turn_on(self, at: tuple[str, int] | None = None) -> None:
        """A host that is given is kept to. Otherwise it is the Wi-Fi's, whatever that becomes."""
        if self.room:
            return
        last = self._settings.port
        self._wanted, self._port = at or ("", last if 0 < last < 2**16 else USUAL_PORT)
        self._fixed, self.addresses = bool(self._wanted), addresses.find()
        room = Room(self, self.limits, self._refresh, self._announce, self.unsaved.emit)
        room.admission.locked = self._settings.ask_before_seating
        room.open(self._campaign)
        room.follow(self._table)
        self.room = room
        self._listen()
        if self._fixed and self.server is None:
            trouble = self.trouble
            self.turn_off()
            raise CompanionError(trouble)
        self.watch.start()

    def turn_off(self) -> None:
        room, self.room = self.room, None
        self._hang_up()
        for timer in (self.watch, self.patience, self._news_ends):
            timer.stop()
        if room:
            room.follow(None)
        self._news = self.trouble = ""
        self._refresh()

    def open(self, campaign: Campaign | None, *, fresh: bool = False) -> None:
        self._campaign = campaign
        if self.room:
            self.room.open(campaign, fresh=fresh)

    def follow(self, table: Table[Any] | None) -> None:
        self._table = table
        if self.room:
            self.room.follow(table)

    def lock(self, on: bool) -> None:
        self._settings.ask_before_seating = on
        self._settings.save()
        if self.room:
            self.room.admission.locked = on
        self._refresh()

    def use(self, host: str) -> None:
        self._wanted, self._fixed = host, False
        self._listen()

    def enlarge(self, large: bool) -> None:
        self.large = large
        self._refresh()

    def remote_map(
        self, table: Table[Any], seat: Seat, board: Board, stir: Callable[[], None]
    ) -> RemoteMap:
        return RemoteMapEditor(
            table, seat, board, stir, CATALOGUE[table.game.kind].emblem_painter()
        )

    def book_art(self, kind: str, name: str, *, square: bool) -> bytes:
        return small_art(kind, name, square=square)

    def feed(self) -> Feed:
        self._broadcast = self._broadcast or Broadcast(self._director)
        return self._broadcast.feed()

    def show_choosing(self, seat: Seat, move: str, answers: Mapping[str, Value]) -> None:
        self._director.game_scene.show_choosing(seat, move, answers)

    def poster(self, poster: Poster) -> bytes:
        if self._poster is None or self._poster[0] != poster:  # the whole table asks at once
            self._poster = poster, poster_png(poster)
        return self._poster[1]

    def _likeliest(self) -> str:
        """Never a VPN's or a container's unless the host chooses it: no phone is there."""
        hosts = [one.host for one in self.addresses if one.host == self._wanted]
        hosts += [one.host for one in self.addresses if one.kind not in ("VPN", "Virtual")]
        return next(iter(hosts), "")

    def _follow_network(self) -> None:
        found = addresses.find()
        if self.server and self.server.is_deaf:
            self._hang_up()
        if found != self.addresses or self.server is None:
            self.addresses = found
            self._listen()

    def _listen(self) -> None:
        from companion.hands.server import Server, bind  # aiohttp is slow to load

        host = self._wanted if self._fixed else self._likeliest()
        if self.room and not (self.server and self.server.host == host):
            self._hang_up()
            try:
                if not host:
                    raise CompanionError(NO_NETWORK)
                self.server = Server(self.room, bind(host, self._port), self._reach)
            except CompanionError as error:
                self.trouble = str(error)
            else:
                self.trouble, self._port = "", self.server.port
                self.patience.start()
                if not self._fixed and self._settings.port != self._port:
                    self._settings.port = self._port  # phones find their way back only to this
                    self._settings.save()
        self._refresh()

    def _hang_up(self) -> None:
        if self.server:
            self.server.close()
        self.server, self.reached, self.overdue = None, False, False

    def _reach(self) -> None:
        if not self.reached:
            self.reached, self.overdue = True, False
            self._refresh()

    def _give_up_waiting(self) -> None:
        self.overdue = not self.reached
        self._refresh()

    def _announce(self, news: str) -> None:
        self._news = news
        if news:
            self._news_ends.start()
        self._refresh()

    def join_info(self) -> JoinInfo | None:
        room = self.room
        if room is None or self.server is None:
            return None
        presence, asking = room.presence, [name for _, name in room.requests]
        places = [place for place in room.lobby.places if place.status != "gone"]
        return JoinInfo(
            link=self.link,
            address=self.address,
            code=room.code,
            large=self.large or room.table is None,
            chairs=0 if room.table else MOST_SEATS,
            seats=tuple((p.name, p.colour, presence.get(p.seat, "")) for p in places),
            news=f"A phone asks for {asking[0]}’s seat" if asking else self.proposed or self._news,
        )

    def _refresh(self) -> None:
        room = self.room
        self.proposed = room.proposals.headline if room and room.proposals else ""
        join_info = self.join_info()
        asking = [name for _, name in room.requests] if room else []
        lobby = room and (room.admission.locked, room.requests, room.lobby.places)
        network = self.link, self.trouble, self.overdue, self.addresses
        shown = join_info, lobby, self.proposed, network
        if shown == self._shown:
            return
        self._shown, before, self._asking = shown, self._asking, asking
        self._director.set_join_info(join_info)
        self.changed.emit()
        for name in (name for name in asking if name not in before):
            self.asked.emit(name)
        if self.link != self._link:
            self._link = self.link
            if self.link:
                self.invited.emit(self.link)
