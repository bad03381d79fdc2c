"""Who is here tonight, and which player each phone is. It outlasts games and campaigns.

A phone is known by its `mark`, the fingerprint of its key. A guest is a mark with a name. Once the
open campaign has a player of that name, the campaign keeps the mark, and the guest holds a seat.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from companion.errors import Refusal
from companion.rules.moves import place_for
from companion.rules.offers import Text
from companion.rules.questions import players_name
from companion.rules.seating import AddSeat, Rename
from companion.rules.seats import (
    HOST,
    MOST_PLACES,
    MOST_SEATS,
    Place,
    Player,
    Seat,
    called,
    is_nameless,
    same_name,
)
from companion.store.campaign import Campaign
from companion.store.phone_keys import Keys
from companion.table.table import Table

MOST_GUESTS = 32


class Request(NamedTuple):
    name: str
    seat: Seat | None = None  # if the campaign knows them
    rename: str = ""  # for a seat that has no name yet
    carried: bool = False  # it was given before this campaign was opened


class Lobby:
    def __init__(self) -> None:
        self.campaign: Campaign | None = None
        self.table: Table[Any] | None = None
        self.title = self.identity = ""  # the campaign's
        self.held: dict[str, Seat] = {}
        self.guests: dict[str, str] = {}
        self.asks: dict[str, Request] = {}  # for the host to answer
        self.chairs: list[str] = []  # for the next game, clockwise
        self._players: list[Player] = []
        self._places: list[Place] = []

    def open(self, campaign: Campaign | None, *, fresh: bool = False) -> None:
        """A `fresh` campaign was made for these guests. In any other, a name proves nothing."""
        self.campaign, self.table, self.held, self._players = None, None, {}, []
        self.title = self.identity = ""
        self.asks = {
            mark: Request(request.name)
            for mark, request in self.asks.items()
            if not request.carried and not request.seat
        }
        if campaign:
            keys = Keys(campaign.file)
            self.held, self._players = keys.held(), campaign.players()
            self.title, self.identity = campaign.title, keys.identity()
            self.campaign = campaign
        for mark, name in self.guests.items():
            if not fresh and mark not in self.held and (player := called(name, self._players)):
                self.asks[mark] = Request(player.name, player.seat, carried=True)
        self._match()
        self.set_chairs([name for name in self.chairs if self.marks_of(name)])

    def follow(self, table: Table[Any] | None) -> None:
        self.table, self._places = table, []
        self.follow_seats()
        self.set_chairs(self.chairs)

    def follow_seats(self) -> None:
        """Updates the players and chairs from the game's seats, which any move may change."""
        if self.table and self.table.state.seats != self._places:
            self._places, self._players = self.table.state.seats, self.table.campaign.players()
            self._match()
            seated = [place.seat for place in self._places if place.status != "gone"]
            names = {player.seat: player.name for player in self._players}
            self.chairs = [names[seat] for seat in seated if seat in names]

    def set_chairs(self, chairs: Iterable[str]) -> None:
        """Sets the chairs to these names, followed by any other guests."""
        self.chairs = list(chairs)
        for name in self.guests.values():
            self._bring_chair(name)

    @property
    def places(self) -> list[Place]:
        """The game's; or with no game, the chairs as they would be in the next."""
        if self.table:
            return list(self.table.state.seats)
        places: list[Place] = []
        for name in self.chairs:
            places.append(place_for(name, places, self._players))
        return places

    def seat_of(self, mark: str) -> Seat | None:
        """The phone's seat in the game that is being played, if it has one."""
        seat = self.held.get(mark)
        in_game = self.table and any(place.seat == seat for place in self.table.state.seats)
        return seat if in_game else None

    def name_of(self, mark: str) -> str:
        return "" if mark in self.asks else self.guests.get(mark, "")

    def marks_of(self, name: str) -> list[str]:
        return [mark for mark, guest in self.guests.items() if same_name(guest, name)]

    def holders(self, place: Place) -> list[str]:
        """Before a game, only those who have come tonight count."""
        if self.table:
            return [mark for mark, seat in self.held.items() if seat == place.seat]
        return [mark for mark in self.marks_of(place.name) if mark not in self.asks]

    def recognise(self, mark: str, others: Iterable[str]) -> bool:
        """Whether this phone is somebody. A seat that one of its `others` holds passes to it."""
        seat = next((self.held[other] for other in others if other in self.held), None)
        if seat and mark not in self.held:
            self.asks.pop(mark, None)
            self._hold(mark, seat)
        if mark in self.held and mark not in self.guests:
            self.guests[mark] = ""
            self._match()
            self._bring_chair(self.guests[mark])
        return mark in self.guests

    def request(self, seat: int | None, name: str, rename: str = "") -> Request:
        """What a phone is asking for, spelt as it is known; or a refusal."""
        places = self.table.state.seats if self.table else []
        seated = [place for place in places if place.status != "gone"]
        person = (
            next((place for place in places if place.seat == seat), None)
            or called(name, seated)
            or called(name, places)
            or called(name, self._players)
        )
        name = person.name if person else next(iter(self._spellings(name)), name)
        if self.table and person not in seated:
            name = _newcomer(self.table, name)
        elif not person:
            name = players_name((), ()).checked(name)
        if not is_nameless(name) or same_name(rename or name, name):
            return Request(name, person.seat if person else None)
        taken = [*self.chairs, *self.guests.values(), *(one.name for one in self._players)]
        return Request(
            name, person.seat if person else None, players_name(taken, ()).checked(rename)
        )

    def is_somebody_else(self, mark: str, request: Request) -> bool:
        known = request.seat is not None or bool(self._spellings(request.name))
        return known and not self.is_own(mark, request)

    def is_own(self, mark: str, request: Request) -> bool:
        return same_name(self.name_of(mark), request.name)

    def rivals(self, mark: str, request: Request) -> set[str]:
        """The other phones that are that player now."""
        holders = {other for other, seat in self.held.items() if seat == request.seat}
        guests = set(self.marks_of(request.name)) - self.asks.keys()
        return (holders | guests) - {mark}

    def require_room(self, mark: str) -> None:
        if len((self.guests.keys() | self.asks.keys()) - {mark}) >= MOST_GUESTS:
            raise Refusal("Too many phones are waiting for a seat.")

    def grant(self, mark: str, request: Request) -> set[str]:
        """Returns the marks that have lost their seat by it."""
        if not request.carried:  # the game may have changed while the host thought it over
            request = self.request(request.seat, request.name, request.rename)
        name, seat, table = request.name, request.seat, self.table
        rivals = self.rivals(mark, request)
        if table and not request.carried:
            if seat not in table.state.seated:
                table.send(HOST, AddSeat.__name__, {"name": name})
                seat = next(s for s in table.state.seated if same_name(table.state.name(s), name))
            if request.rename and seat:
                table.send(seat, Rename.__name__, {"name": request.rename})
        elif request.rename:
            seat = None
            self.chairs = [request.rename if chair == name else chair for chair in self.chairs]
        if seat:
            self._hold(mark, seat)
        else:
            self._release(mark)
        for rival in rivals:
            self.guests.pop(rival, None)
        self.asks.pop(mark, None)
        self.guests[mark] = request.rename or name
        self._match()
        self._bring_chair(self.guests[mark])
        return rivals

    def withdraw(self, mark: str) -> None:
        """Drops the phone's request, and its name if that came from another campaign."""
        if (request := self.asks.pop(mark, None)) and request.carried:
            del self.guests[mark]

    def dismiss(self, mark: str) -> None:
        """The chair of someone whom the campaign does not know goes too."""
        self._release(mark)
        self.asks.pop(mark, None)
        name = self.guests.pop(mark, "")
        if not called(name, self._players):
            self.chairs = [chair for chair in self.chairs if chair != name]

    def _spellings(self, name: str) -> list[str]:
        chairs = [] if self.table else self.chairs
        return [one for one in (*chairs, *self.guests.values()) if same_name(one, name)]

    def _bring_chair(self, name: str) -> None:
        if len(self.chairs) < MOST_SEATS and not any(same_name(name, c) for c in self.chairs):
            self.chairs.append(name)

    def _match(self) -> None:
        """Guests take the seats that have been made for them, and their players' spelling."""
        names = {player.seat: player.name for player in self._players}
        for mark, name in self.guests.items():
            player = called(name, self._players)
            if mark not in self.held and mark not in self.asks and player:
                if player.seat in self.held.values():
                    self.asks[mark] = Request(player.name, player.seat, carried=True)
                else:
                    self._hold(mark, player.seat)
            if mark in self.held:
                self.guests[mark] = names.get(self.held[mark], name)

    def _hold(self, mark: str, seat: Seat) -> None:
        assert self.campaign is not None
        keys = Keys(self.campaign.file)
        keys.give(seat, mark)
        self.held = keys.held()

    def _release(self, mark: str) -> None:
        if self.campaign and mark in self.held:
            Keys(self.campaign.file).revoke(self.held[mark])
            del self.held[mark]


def _newcomer(table: Table[Any], name: str) -> str:
    """The name to seat them by. With every place used, it must be that of someone who left."""
    field = table.game.offer(table.state, HOST, AddSeat).fields["name"]
    if isinstance(field, Text):
        return field.checked(name)
    if place := called(name, table.state.seats):
        return str(place.name)
    raise Refusal(f"A game has room for {MOST_PLACES} players, counting those who left.")
