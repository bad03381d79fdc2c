"""The connected phones: what each one says, and what each is told."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from companion.errors import CompanionError, Refusal
from companion.hands import book, commands, faces, messages, told_lines
from companion.hands.admission import Admission
from companion.hands.client import Phone
from companion.hands.key_commands import change_key
from companion.hands.limits import TOO_FAST, Allowances, Limits
from companion.hands.messages import Hello, Message, Sit
from companion.hands.proposals import MOVED_ON, Proposals
from companion.hands.rendering import Painter
from companion.hands.socket import Json, Socket
from companion.rules.happenings import Happening
from companion.rules.seats import Place, Seat
from companion.store.campaign import Campaign
from companion.store.errorlog import log_error
from companion.store.errors import Unusable
from companion.store.file import NotSaved
from companion.store.phone_keys import fingerprint
from companion.table.poster import poster_of
from companion.table.table import Table

FAILED = "Something went wrong on the laptop. The game is safe, at its last good move."
_STAGE_FIRST = 0.004  # seconds, in which the windows paint a move before the phones are told


class Room:
    """`changed` is called when presence or a request has; `announce`, with news for the stage;
    `unsaved`, when the campaign could not be written, which only the host can mend."""

    def __init__(
        self,
        painter: Painter,
        limits: Limits,
        changed: Callable[[], None],
        announce: Callable[[str], None],
        unsaved: Callable[[NotSaved], None],
    ) -> None:
        self.limits, self._painter = limits, painter
        self._changed, self._unsaved = changed, unsaved
        self.table: Table[Any] | None = None
        self.proposals: Proposals | None = None
        self.phones: list[Phone] = []
        self.admission = Admission(self.phones, limits, announce)
        self.lobby = self.admission.lobby
        self._writes = Allowances(limits.writes)
        self._paused = False

    def open(self, campaign: Campaign | None, *, fresh: bool = False) -> None:
        """Between games. A `fresh` campaign was made for those who are here."""
        self.lobby.open(campaign, fresh=fresh)
        if campaign:
            self.admission.room_code.follow(campaign)
        self.admission.follow_campaign()
        self._stir()

    def follow(self, table: Table[Any] | None) -> None:
        if self.table:
            self.table.unwatch(self._heard)
            for watched in (self.table.told, self.table.writings, self.table.tv):
                watched.unwatch(self._stir)
            self.table.suspense.on_begin = None
        self.table = None
        if table and table.campaign is not self.lobby.campaign:
            self.open(table.campaign)
        self.proposals = Proposals(table, self._notify) if table else None
        for phone in self.phones:
            phone.rise()
        self.lobby.follow(table)
        if table:
            self.table = table
            table.watch(self._heard)
            for watched in (table.told, table.writings, table.tv):
                watched.watch(self._stir)
            table.suspense.on_begin = self._stir
        self.admission.reseat()
        self._stir()

    @property
    def code(self) -> str:
        return self.admission.room_code.code

    @property
    def presence(self) -> dict[Seat, str]:
        """Whether the phone is connected, for each seat or chair that has one."""
        places = [place for place in self.lobby.places if place.status != "gone"]
        return {place.seat: state for place in places if (state := self.admission.presence(place))}

    @property
    def requests(self) -> list[tuple[str, str]]:
        """The marks that await the host, each with the name that it asks for."""
        return [(mark, request.name) for mark, request in self.lobby.asks.items()]

    def lay_chairs(self, names: Sequence[str]) -> None:
        self.lobby.chairs = list(names)
        self._stir()

    def arrive(self, line: Socket, cookie: str) -> Phone:
        phone = Phone(line, self._painter, cookie)
        line.news = partial(self._news, phone)
        self.phones.append(phone)
        return phone

    def leave(self, phone: Phone) -> None:
        noticed = phone.admitted
        self.phones.remove(phone)
        phone.forget()
        if noticed:
            self._stir()

    def hear(self, phone: Phone, message: Message) -> None:
        line = phone.line
        try:
            match message:
                case messages.Ping():
                    line.tell("pong")
                case messages.Seen():
                    phone.seen.set()
                case Hello() if phone.hello is None:
                    phone.hello = message
                    self.admission.greet(phone, message)
                    self._stir()
                case messages.Look():
                    phone.turn_to(message)
                    if phone.seat:
                        self._painter.show_choosing(phone.seat, message.move, message.answers)
                    line.stir()
                case messages.Browse():
                    phone.browse = message
                    line.stir()
                case Sit() if phone.admitted and not phone.seat and not phone.is_screen:
                    self.admission.sit(phone, message)
                    self._stir()
                case messages.StandUp() if phone.admitted and not phone.seat:
                    self.admission.sign_out([phone.mark], "")
                    self._stir()
                case Hello() | Sit() | messages.StandUp():
                    pass
                case _:
                    self._play(phone, message)
        except CompanionError as error:
            # Why a move is refused could tell what the stage has yet to show.
            hiding = self.table and self.table.suspense.hiding
            why = MOVED_ON if hiding and isinstance(message, messages.Send) else str(error)
            line.tell("refused", id=getattr(message, "id", None), why=why)
            if isinstance(error, NotSaved):
                self._unsaved(error)
            elif isinstance(error, Unusable):  # only the host can restore a backup
                log_error(error, "A phone’s message")
        except Exception as error:  # unanswered, the phone would send it again for ever
            log_error(error, "A phone’s message")
            line.tell("refused", id=getattr(message, "id", None), why=FAILED)
        else:
            if isinstance(message, messages.Write):
                line.tell("done", id=message.id)

    def answer(self, mark: str, *, allowed: bool) -> None:
        try:
            self.admission.answer(mark, allowed=allowed)
        finally:
            self._stir()

    def sign_out(self, place: Place, why: str = "The host has signed this phone out.") -> None:
        self.admission.sign_out(self.lobby.holders(place), why)
        self._stir()

    def change_code(self) -> None:
        self.admission.change_code()
        self._stir()

    def pause(self, on: bool) -> None:
        self._paused = on
        self._stir()

    def holder_of(self, key: str) -> Phone | None:
        mark = fingerprint(key)
        return next((phone for phone in self.phones if phone.seat and phone.mark == mark), None)

    async def lay_photo(self, phone: Phone, data: bytes, face: str = "") -> None:
        """Puts a photo on the map, or makes it the `face` of the character with that key."""
        if self.table is None or phone.seat is None:
            raise Refusal("No game is open on the laptop.")
        try:
            if face:
                await faces.use_picture(self.table, phone.seat, face, data)
            else:
                await phone.remote_map(self.table).lay_photo(data)
        except NotSaved as error:
            self._unsaved(error)
            raise

    def poster(self) -> bytes:
        if self.table is None:
            raise Refusal("No game is open on the laptop.")
        return self._painter.poster(poster_of(self.table))

    def _play(self, phone: Phone, message: messages.Write | messages.Drawing) -> None:
        table, seat = self.table, phone.seat
        if table is None or self.proposals is None or seat is None:
            raise Refusal("Take a seat first.")
        under_way = isinstance(message, messages.Touch) and message.phase != "down"
        free = under_way or isinstance(message, messages.Window)
        if not free and not self._writes[seat].take():
            raise Refusal(TOO_FAST)
        match message:
            case messages.Rise():
                self.sign_out(table.state.place(seat), "")
            case messages.Keying():
                change_key(table, seat, message)
                phone.line.stir()
            case (
                messages.Send()
                | messages.Agree()
                | messages.Tick()
                | messages.HandIn()
                | messages.Jot()
            ):
                step = table.state.step
                commands.write(table, self.proposals, seat, message)
                if commands.is_only_proposed(table, seat, message):
                    phone.line.tell("proposed", id=message.id)
                if step == table.state.step and isinstance(message, messages.Send | messages.Agree):
                    self._stir()
                phone.line.stir()  # the table tells nobody of a draft
            case messages.WritePassage() | messages.ChangePassage() | messages.ChangePage():
                book.write(table, seat, message)
            case messages.Tell():
                told_lines.write(table, seat, message)
            case messages.Face():
                faces.change(table, seat, message)
            case messages.Window() | messages.Touch() | messages.Pick():
                phone.remote_map(table).handle(message)

    def _news(self, phone: Phone) -> Iterator[Json | bytes]:
        """The socket stays open through a fault, since the next move or page may be sound."""
        try:
            yield from self._all_news(phone)
        except Exception as error:
            yield from phone.failed(error)

    def _all_news(self, phone: Phone) -> Iterator[Json | bytes]:
        table = self.table
        if not phone.admitted or phone.is_screen:
            return
        hiding = table is not None and table.suspense.hiding
        if hiding or phone.in_suspense:
            phone.in_suspense = hiding
            yield {"say": "suspense", "hiding": phone.in_suspense}
            if phone.in_suspense:
                return
        yield from self.admission.news(phone)
        if table and phone.seat:
            yield from phone.fresh({"say": "pause", "on": self._paused})
            yield from phone.hand_news(table, phone.seat)
            asked = self.proposals.shown_to(phone.seat) if self.proposals else []
            yield from phone.fresh({"say": "proposals", "proposals": asked})

    def _heard(self, happenings: Sequence[Happening]) -> None:
        assert self.table is not None and self.proposals is not None
        self.proposals.follow()
        self.lobby.follow_seats()
        self.admission.reseat()
        for phone in self.phones:
            phone.check_remote_map(self.table)
            phone.line.stir(after=_STAGE_FIRST)
        self._changed()

    def _notify(self, seat: Seat, news: Json) -> None:
        for phone in self.phones:
            if phone.seat == seat:
                phone.line.tell(**news)

    def _stir(self) -> None:
        for phone in self.phones:
            phone.line.stir()
        self._changed()
