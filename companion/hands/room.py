"""Who is let in, who holds which seat, and who is told what."""

import hmac
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Literal

from companion.errors import CompanionError, Refusal
from companion.hands import commands, messages, told_lines
from companion.hands.client import Phone
from companion.hands.key_commands import change_key
from companion.hands.limits import Allowance, Allowances, Limits
from companion.hands.messages import Hello, Message, Sit
from companion.hands.proposals import MOVED_ON, Proposals
from companion.hands.rendering import Painter
from companion.hands.socket import Json, Socket
from companion.rules.happenings import Happening
from companion.rules.offers import Text, tidy
from companion.rules.seating import AddSeat
from companion.rules.seats import HOST, MOST_PLACES, Seat, called, same_name
from companion.store.errorlog import log_error
from companion.store.errors import Unusable
from companion.store.file import NotSaved
from companion.store.phone_keys import Keys, fingerprint
from companion.table.table import Table

Presence = Literal["connected", "offline"]

TOO_FAST = "That is too fast. Wait a moment."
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
        self._changed, self._announce, self._unsaved = changed, announce, unsaved
        self.table: Table[Any] | None = None
        self.proposals: Proposals | None = None
        self.code = ""
        self.locked = False  # even a free seat needs the host's approval
        self.phones: list[Phone] = []
        self._held: dict[str, Seat] = {}
        self._guesses, self._all_guesses = Allowances(limits.guesses), Allowance(limits.all_guesses)
        self._sittings, self._writes = Allowances(limits.sittings), Allowances(limits.writes)

    def follow(self, table: Table[Any] | None) -> None:
        """Everyone is let in afresh, since it may be another campaign's table."""
        if self.table:
            self.table.unwatch(self._heard)
            self.table.told.unwatch(self._stir)
            self.table.suspense.on_begin = None
        self.table, self.code, self._held = None, "", {}
        self.proposals = Proposals(table, self._notify) if table else None
        for phone in self.phones:
            phone.forget()
        if table:
            keys = Keys(table.campaign.file)
            self.code, self._held, self.table = keys.room(), keys.held(), table
            table.watch(self._heard)
            table.told.watch(self._stir)
            table.suspense.on_begin = self._stir
        for phone in list(self.phones):
            if phone.hello and phone.line.open:
                self._greet(phone, phone.hello)
        self._stir()

    @property
    def presence(self) -> dict[Seat, Presence]:
        """Of each seat in the game that has a phone."""
        here = {phone.seat for phone in self.phones}
        seated = self.table.state.seated if self.table else []
        held = set(self._held.values())
        return {s: "connected" if s in here else "offline" for s in seated if s in held}

    @property
    def requests(self) -> list[tuple[Phone, str]]:
        """The phones that await the host, each with the name that it asks for."""
        return [(phone, self._name_in(phone.asks)) for phone in self.phones if phone.asks]

    def arrive(self, line: Socket) -> Phone:
        phone = Phone(line, self._painter)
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
                    self._greet(phone, message)
                case messages.Look():
                    phone.turn_to(message)
                    line.stir()
                case Sit() if phone.admitted and not phone.seat and not phone.is_screen:
                    self._sit(phone, message)
                case Hello() | Sit():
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

    def answer(self, phone: Phone, *, allowed: bool) -> None:
        asked, phone.asks = phone.asks, None
        try:
            if asked and allowed:
                self._seat(phone, asked)
            elif asked:
                phone.line.tell("refused", why="The host did not give you that seat.")
        finally:
            self._stir()

    def sign_out(self, seat: Seat, why: str = "The host has signed this phone out.") -> None:
        keys = self._keys()
        keys.revoke(seat)
        self._held = keys.held()
        self._unseat(seat, why)
        self._stir()

    def change_code(self) -> None:
        """Seated phones have their keys, and stay. Everyone else needs the new code."""
        self.code = self._keys().change_room()
        for phone in self.phones:
            if phone.admitted and not phone.seat:
                phone.forget()
                phone.line.end("stranger", why="The room code has changed.")
        self._stir()

    def holder_of(self, key: str) -> Phone | None:
        seat = self._held.get(fingerprint(key))
        return next((phone for phone in self.phones if seat and phone.seat == seat), None)

    async def lay_photo(self, phone: Phone, data: bytes) -> None:
        if self.table is None:
            raise Refusal("No game is open on the laptop.")
        try:
            await phone.remote_map(self.table).lay_photo(data)
        except NotSaved as error:
            self._unsaved(error)
            raise

    def _keys(self) -> Keys:
        if self.table is None:
            raise Refusal("No game is open on the laptop.")
        return Keys(self.table.campaign.file)

    def _greet(self, phone: Phone, hello: Hello) -> None:
        if self.table is None:
            phone.line.tell("wait")
            return
        seat = None if hello.screen else self._held.get(fingerprint(hello.key))
        if seat is None and (why := self._turned_away(phone.line.address, hello.code)):
            phone.line.end("stranger", why=why)
            return
        if hello.screen:
            if sum(other.is_screen for other in self.phones) >= self.limits.screens:
                phone.line.end("stranger", why="Too many screens are showing this table.")
                return
            phone.watch_stage(self.limits.stuck_seconds)
        if seat is not None and seat in {place.seat for place in self.table.state.seats}:
            self._take_up(phone, seat)
        phone.admitted = True
        self._stir()

    def _turned_away(self, address: str, code: str) -> str:
        """While guesses are spent even the right code is refused, or guessing could go on."""
        guesses = self._guesses[address], self._all_guesses
        if any(allowance.spent for allowance in guesses):
            return "Too many wrong codes. Wait ten seconds, and try again."
        if hmac.compare_digest(fingerprint(code.strip().upper()), fingerprint(self.code)):
            return ""
        for allowance in guesses:
            allowance.take()
        return "That is not the room code on the TV."

    def _take_up(self, phone: Phone, seat: Seat) -> None:
        """A seat has one socket. An older one is a lost connection, or another tab."""
        for other in self.phones:
            if other.seat == seat:
                other.forget()
                other.line.end("elsewhere")
        phone.seat = seat

    def _unseat(self, seat: Seat, why: str) -> None:
        for phone in self.phones:
            if phone.seat == seat:
                phone.forget()
                phone.line.end("signed out", why=why)

    def _name_in(self, asked: Sit) -> str:
        places = self.table.state.seats if self.table else []
        return next((p.name for p in places if p.seat == asked.seat), tidy(asked.name or ""))

    def _sit(self, phone: Phone, asked: Sit) -> None:
        table, phone.asks = self.table, None
        assert table is not None
        if asked.seat is not None or asked.name is not None:
            if not self._sittings[phone.line.address].take():
                raise Refusal(TOO_FAST)
            name = self._name_in(asked)
            places = [place for place in table.state.seats if place.status != "gone"]
            seat = own.seat if (own := called(name, places)) else None
            known = [p.seat for p in table.campaign.players() if same_name(p.name, name)]
            known += [place.seat for place in table.state.seats if same_name(place.name, name)]
            if seat is None:
                name = _newcomer(table, name)
            asked = Sit(say="sit", seat=seat, name=name)
            claimed = {self._held[key] for key in self._held if key != _fingerprint_of(phone)}
            if self.locked or claimed.intersection([seat] if seat else known):
                phone.asks = asked
            else:
                self._seat(phone, asked)
        self._stir()

    def _seat(self, phone: Phone, asked: Sit) -> None:
        keys, table = self._keys(), self.table
        assert table is not None and phone.hello is not None
        name = self._name_in(asked)
        if not any(table.state.name(seat) == name for seat in table.state.seated):
            table.send(HOST, AddSeat.__name__, {"name": name})
        seat = next(seat for seat in table.state.seated if table.state.name(seat) == name)
        taken = seat in self._held.values()
        key = keys.cut(seat)
        self._held = keys.held()
        self._unseat(seat, "Another phone has taken over your seat.")
        phone.seat, phone.hello = seat, phone.hello.model_copy(update={"key": key})
        phone.line.tell("key", key=key)
        self._announce(
            f"Another phone takes over {name}’s seat" if taken else f"{name} is on a phone"
        )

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
                self.sign_out(seat, "")
            case messages.Keying():
                change_key(table, seat, message)
                phone.line.stir()
            case (
                messages.Send()
                | messages.Agree()
                | messages.Tick()
                | messages.HandIn()
                | messages.Notes()
                | messages.Jot()
            ):
                step = table.state.step
                commands.write(table, self.proposals, seat, message)
                if step == table.state.step and isinstance(message, messages.Send | messages.Agree):
                    self._stir()
                phone.line.stir()  # the table tells nobody of a draft
            case messages.Tell():
                told_lines.write(table, seat, message)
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
        if table is None or not phone.admitted or phone.is_screen:
            return
        if table.suspense.hiding or phone.in_suspense:
            phone.in_suspense = table.suspense.hiding
            yield {"say": "suspense", "hiding": phone.in_suspense}
            if phone.in_suspense:
                return
        presence = self.presence
        seats = [
            place.model_dump() | {"phone": presence.get(place.seat, "")}
            for place in table.state.seats
        ]
        yield from phone.fresh({"say": "seats", "seats": seats})
        if phone.seat:
            yield from phone.hand_news(table, phone.seat)
            asked = self.proposals.shown_to(phone.seat) if self.proposals else []
            yield from phone.fresh({"say": "proposals", "proposals": asked})
        else:
            title = table.game.summary(table.state).title
            asks = phone.asks and self._name_in(phone.asks)
            yield from phone.fresh({"say": "lobby", "title": title, "asks": asks})

    def _heard(self, happenings: Sequence[Happening]) -> None:
        assert self.table is not None and self.proposals is not None
        self.proposals.follow()
        seats = {place.seat for place in self.table.state.seats}
        for phone in self.phones:
            if phone.admitted and phone.hello and not phone.is_screen:
                # An undo may take a latecomer's chair away, and a redo bring it back.
                own = self._held.get(fingerprint(phone.hello.key))
                if phone.seat != (own if own in seats else None):
                    phone.forget()
                    phone.admitted = True
                    if own is not None and own in seats:
                        self._take_up(phone, own)
            phone.check_remote_map(self.table)
            phone.line.stir(after=_STAGE_FIRST)
        self._changed()

    def _notify(self, seat: Seat, text: str) -> None:
        for phone in self.phones:
            if phone.seat == seat:
                phone.line.tell("lapsed", why=text)

    def _stir(self) -> None:
        for phone in self.phones:
            phone.line.stir()
        self._changed()


def _newcomer(table: Table[Any], name: str) -> str:
    """The name to seat them by. With every place used, it must be that of someone who left."""
    field = table.game.offer(table.state, HOST, AddSeat).fields["name"]
    if isinstance(field, Text):
        return field.checked(name)
    if place := called(name, table.state.seats):
        return str(place.name)
    raise Refusal(f"A game has room for {MOST_PLACES} players, counting those who left.")


def _fingerprint_of(phone: Phone) -> str:
    return fingerprint(phone.hello.key if phone.hello else "")
