"""Lets phones in, and keeps each one in the seat that the lobby has for it."""

from collections.abc import Callable, Iterator

from companion.errors import Refusal
from companion.hands.client import Phone
from companion.hands.limits import TOO_FAST, Allowances, Limits
from companion.hands.lobby import Lobby, Request
from companion.hands.messages import Hello, Sit
from companion.hands.room_code import RoomCode
from companion.hands.socket import Json
from companion.rules.offers import tidy
from companion.rules.seats import Place, is_nameless
from companion.store.phone_keys import KEY, fingerprint, new_key


class Admission:
    """`announce` is called with news for the stage."""

    def __init__(
        self, phones: list[Phone], limits: Limits, announce: Callable[[str], None]
    ) -> None:
        self._phones, self._limits, self._announce = phones, limits, announce
        self.lobby, self.room_code = Lobby(), RoomCode(limits)
        self.locked = False  # even a free seat needs the host's approval
        self._sittings = Allowances(limits.sittings)

    def presence(self, place: Place) -> str:
        """The state of that place's phone: "connected", "offline", or "" if it has none."""
        marks = self.lobby.holders(place)
        here = any(phone.admitted and phone.mark in marks for phone in self._phones)
        return "connected" if here else "offline" if marks else ""

    def greet(self, phone: Phone, hello: Hello) -> None:
        known = not hello.screen and self._recognise(phone, hello)
        why = None if known else self.room_code.refusal(phone.line.address, hello.code)
        screens = sum(other.is_screen for other in self._phones)
        if why is None and hello.screen and screens >= self._limits.screens:
            why = "Too many screens are showing this table."
        if why is not None:
            phone.line.end("stranger", why=why)
            return
        if hello.screen:
            phone.watch_stage(self._limits.stuck_seconds)
        # A key has one socket. An older one is a lost connection, or another tab.
        for other in self._with(phone.mark):
            other.forget()
            other.line.end("elsewhere")
        phone.admitted = True
        self.reseat()

    def sit(self, phone: Phone, asked: Sit) -> None:
        lobby = self.lobby
        if asked.seat is None and asked.name is None:
            lobby.withdraw(phone.mark)
            return
        if not self._sittings[phone.line.address].take():
            raise Refusal(TOO_FAST)
        lobby.require_room(phone.mark)
        request = lobby.request(asked.seat, tidy(asked.name or ""), tidy(asked.rename))
        if asked.seat is None and not asked.sure and lobby.is_somebody_else(phone.mark, request):
            phone.line.tell("same name", name=request.name)
            return
        phone.key = phone.key or new_key()
        is_allowed = not self.locked or lobby.is_own(phone.mark, request)
        if is_allowed and not lobby.rivals(phone.mark, request):
            self._grant(phone.mark, request)
        else:
            lobby.withdraw(phone.mark)
            lobby.asks[phone.mark] = request

    def answer(self, mark: str, *, allowed: bool) -> None:
        if (request := self.lobby.asks.get(mark)) is None:
            return
        try:
            if allowed:
                self._grant(mark, request)
        finally:
            if mark in self.lobby.asks:
                self.lobby.withdraw(mark)
                for phone in self._with(mark):
                    phone.line.tell("refused", why="The host did not give you that seat.")

    def sign_out(self, marks: list[str], why: str) -> None:
        for mark in marks:
            self.lobby.dismiss(mark)
            self._show_out(mark, why)

    def change_code(self) -> None:
        """Makes a new room code. Phones that have a seat or a chair stay connected."""
        self.room_code.change(self.lobby.campaign)
        for mark in list(self.lobby.asks):
            self.lobby.withdraw(mark)
        for phone in self._phones:
            if phone.admitted and phone.mark not in self.lobby.guests:
                phone.forget()
                phone.line.end("stranger", why="The room code has changed.")

    def follow_campaign(self) -> None:
        """Checks each connected phone for a key to the campaign that has just been opened."""
        for phone in self._phones:
            if phone.admitted and phone.hello and not phone.is_screen:
                self._recognise(phone, phone.hello)

    def reseat(self) -> None:
        """An undo may take a latecomer's chair away, and a redo bring it back."""
        for phone in self._phones:
            seat = self.lobby.seat_of(phone.mark) if phone.admitted else None
            if phone.seat != seat:
                phone.rise()
                phone.seat = seat

    def news(self, phone: Phone) -> Iterator[Json]:
        """Tells a phone who is at the table and, if it has no seat, the state of its request."""
        lobby = self.lobby
        if phone.key:
            kept = {"key": phone.key, "code": self.room_code.code, "campaign": lobby.identity}
            yield from phone.fresh({"say": "key", **kept})
        seats = [
            place.model_dump()
            | {"phone": self.presence(place), "nameless": is_nameless(place.name)}
            for place in lobby.places
        ]
        yield from phone.fresh({"say": "seats", "seats": seats})
        if phone.seat is None:
            table, asks = lobby.table, lobby.asks.get(phone.mark)
            standing = {
                "title": table.game.summary(table.state).title if table else lobby.title,
                "playing": table is not None,
                "name": lobby.name_of(phone.mark),
                "asks": asks and asks.name,
            }
            yield from phone.fresh({"say": "lobby", **standing})

    def _recognise(self, phone: Phone, hello: Hello) -> bool:
        keys = [key for key in (hello.key, phone.cookie, *hello.older) if KEY.fullmatch(key)]
        phone.key = phone.key or next(iter(keys), "")
        return bool(phone.key) and self.lobby.recognise(phone.mark, map(fingerprint, keys))

    def _grant(self, mark: str, request: Request) -> None:
        rivals = self.lobby.grant(mark, request)
        for rival in rivals:
            self._show_out(rival, "Another phone has taken over your seat.")
        self.reseat()
        name = request.rename or request.name
        if rivals:
            self._announce(f"Another phone takes over {name}’s seat")
        else:
            self._announce(f"{name} is on a phone")

    def _show_out(self, mark: str, why: str) -> None:
        for phone in self._with(mark):
            phone.forget()
            phone.line.end("signed out", why=why)

    def _with(self, mark: str) -> list[Phone]:
        return [phone for phone in self._phones if mark and phone.admitted and phone.mark == mark]
