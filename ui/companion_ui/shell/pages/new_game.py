"""Seating the players and choosing what to play."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.errors import Refusal
from companion.hands.room import Room
from companion.rules.model import Frozen
from companion.rules.moves import place_for
from companion.rules.questions import players_name
from companion.rules.seats import COLOUR_NAMES, MOST_SEATS, Place, Player, names_in, same_name
from companion_ui.console.setup_panel import SetupPanel
from companion_ui.games.catalogue import CATALOGUE
from companion_ui.games.primer_pages import blurb_of
from companion_ui.phones.lobby_tiles import PhonesTile, request_rows
from companion_ui.phones.service import PhoneService
from companion_ui.theme.fonts import label_font
from companion_ui.widgets.containers import Scroll
from companion_ui.widgets.layout import Box, Grid, Item, column, kept, row
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import Label, LineEdit, heading
from companion_ui.widgets.tile import Tile
from companion_ui.widgets.window import Bar, Page

Start = Callable[[str, str, Frozen, Sequence[str]], object]
"""Given the campaign's title, the kind of game, its set-up and the names, clockwise."""


_PHONES = {"connected": "On a phone", "offline": "Phone offline", "": "No phone yet"}


class NewGamePage(Page):
    def __init__(
        self,
        title: str | None,
        players: Sequence[Player],
        names: Sequence[str],
        *,
        attempt: Attempt,
        start: Start,
        back: Callable[[], object],
        phones: PhoneService,
        show_phones: Callable[[], object],
        teach: Callable[[str], object] = lambda kind: None,
    ) -> None:
        """With no `title`, the campaign is new and is named here."""
        self._players, self._names = players, list(names)
        self._attempt, self._start, self._phones = attempt, start, phones
        self._room: Room | None = None  # the one that has been told of these chairs
        self._seats, self._game = column(gap=5), column()
        self._told: list[Player] = []
        self._panels: dict[str, SetupPanel] = {}
        self._title = LineEdit("The campaign’s name", title or "Game night", name="title")
        self._name = LineEdit("Type a name, then Enter", name="name")
        self._name.returnPressed.connect(self._entered)
        self._title.returnPressed.connect(self._name.setFocus)
        self._name.leaves_on_escape = self._title.leaves_on_escape = True
        bar = Bar()
        bar.fill(
            title or "New campaign",
            "New game",
            PhonesTile(phones, show_phones),
            Tile(
                "How to play", lambda: teach(self._kind), key="F6", size=17, name="how to play"
            ).snug(),
            Tile("Back", back, key="Esc", size=17, name="back").snug(),
        )
        naming: list[Item] = [] if title else [heading("Campaign"), self._title]
        add = Tile("Add", self._enter_name, size=17, name="add").snug(42)
        self._go = Tile(
            "Start the game", self._begin, key="Ctrl+Enter", look="brass", size=26, name="start"
        )
        left = column(
            *naming,
            heading("Who is here tonight?" if names else "Who is playing, clockwise"),
            row((self._name, 1), add, gap=6),
            (Scroll(self._seats), 1),
            self._go.high(72),
            gap=8,
        )
        body = row((left, 440), (self._game, 860), gap=26, margin=(22, 14, 22, 18))
        super().__init__(column(bar, (body, 1), gap=0))
        self.setFocusProxy(self._name)
        self._choose(next(iter(CATALOGUE)))
        self._show_seats()

    def lay_chairs(self) -> None:
        """From now on the TV and the phones show these seats, and whoever joins takes one."""
        self._phones.changed.connect(self._follow_phones)
        self._follow_phones()

    def leave(self) -> None:
        self._phones.changed.disconnect(self._follow_phones)

    def _follow_phones(self) -> None:
        room, known = self._phones.room, self._room
        self._room = room
        if room and room is not known:
            self._names = list(self._names or room.lobby.chairs)
            room.lobby.set_chairs(self._names)
            room.lay_chairs(room.lobby.chairs)
        if room:
            self._names = list(room.lobby.chairs)
        self._show_seats()

    def _set_names(self, names: list[str]) -> None:
        self._names = names
        if self._room:
            self._room.lay_chairs(names)
        self._show_seats()

    def _choose(self, kind: str) -> None:
        self._kind = kind
        if kind not in self._panels:
            self._panels[kind] = kept(CATALOGUE[kind].setup_panel(self._attempt))
        tabs = [
            Tile(
                entry.name,
                partial(self._choose, other),
                hint=blurb_of(other),
                look="quiet",
                lit=other == kind,
                name=f"kind {other}",
            ).high(58)
            for other, entry in CATALOGUE.items()
        ]
        self._game.refill(*([row(*tabs)] if len(tabs) > 1 else []), (self._panels[kind], 1))
        self._tell_panel()

    def _places(self) -> list[Place]:
        places: list[Place] = []
        for name in self._names:
            places.append(place_for(name, places, self._players))
        return places

    def _seated(self) -> list[Player]:
        known = {player.seat: player for player in self._players}
        return [
            known.get(p.seat) or Player(seat=p.seat, name=p.name, colour=p.colour)
            for p in self._places()
        ]

    def _entered(self) -> None:
        """Enter on an empty line says that everyone is seated. It takes another to start."""
        if self._names and not self._name.text().strip():
            self._go.setFocus()
        else:
            self._enter_name()

    def _enter_name(self) -> None:
        if self._attempt(partial(self._add, self._name.text())):
            self._name.clear()

    def _add(self, typed: str) -> None:
        """Several names may be given at once, with commas, tabs or new lines between."""
        names = list(self._names)
        for name in names_in(typed) or [""]:
            names.append(players_name(names, self._players).checked(name))
        if len(names) > MOST_SEATS:
            raise Refusal(f"The table is full at {MOST_SEATS} seats.")
        self._set_names(names)

    def _seat(self, name: str) -> None:
        if len(self._names) < MOST_SEATS:
            self._set_names([*self._names, name])

    def _nameless(self) -> str:
        """The colour that the next seat will have, which serves as a name until it is changed."""
        colour = place_for("", self._places(), self._players).colour
        taken = [*self._names, *(player.name for player in self._players)]
        names = [*COLOUR_NAMES[colour:], *(f"Player {n + 1}" for n in range(len(taken) + 1))]
        return next(name for name in names if not any(same_name(name, other) for other in taken))

    def _shift(self, name: str, by: int | None) -> None:
        names = list(self._names)
        if name in names:  # its phone may have stood up under the pointer
            index = names.index(name)
            del names[index]
            if by is not None:
                names.insert((index + by) % (len(names) + 1), name)
            self._set_names(names)

    def _seat_row(self, index: int, place: Place) -> Box:
        def small(icon: str, verb: str, by: int | None) -> Tile:
            shift = partial(self._shift, place.name, by)
            tile = Tile("", shift, icon=icon, look="quiet", name=f"{verb} {index}")
            tile.setAccessibleName(f"{verb} {place.name}")
            tile.setToolTip(verb.capitalize())
            return tile.snug(42).wide(42)

        phone = _PHONES[self._room.admission.presence(place)] if self._room else ""
        name = Tile(place.name, hint=phone, icon=place.colour, size=19, name="seated")
        name.high(50 if phone else 42)
        moves = small("chevron", "move up", -1), small("down", "move down", 1)
        return row((name, 1), *moves, small("cross", "remove", None), gap=4)

    def _show_seats(self) -> None:
        rows: list[Item] = [
            self._seat_row(index, place) for index, place in enumerate(self._places())
        ]
        full = f"The table is full at {MOST_SEATS} seats." * (len(self._names) >= MOST_SEATS)
        guests = self._room.lobby.guests.values() if self._room else ()
        known = dict.fromkeys([*guests, *(player.name for player in self._players)])
        absent = [
            Tile(
                name,
                partial(self._seat, name),
                icon="plus",
                look="quiet",
                size=17,
                refused=full,
                name="known",
            ).high(40)
            for name in known
            if not any(same_name(name, seated) for seated in self._names)
        ]
        if not rows:
            advice = (
                "Two to eight can play. Go round to the left, as you really sit. "
                "Type all the names at once, with commas between, or paste a list. "
                "Or press Phones, and everyone types their own."
            )
            rows = [Label(advice, label_font(18), wrap=True)]
        nameless = Tile(
            "A seat, to name later",
            lambda: self._seat(self._nameless()),
            icon="plus",
            look="quiet",
            size=17,
            refused=full,
            name="nameless",
        )
        nameless.repeats = True  # it comes first, so that it stays under the pointer
        asking = request_rows(self._room, self._attempt) if self._room else []
        self._seats.refill(nameless.high(38), *asking, *rows, Grid(absent, 2, gap=5), None)
        if self._seated() != self._told:  # a phone that drops out changes nothing in the set-up
            self._tell_panel()

    def _tell_panel(self) -> None:
        self._told = self._seated()
        self._panels[self._kind].seat(self._told)

    def _begin(self) -> None:
        if self._name.text().strip():
            self._enter_name()
            if self._name.text():
                return
        panel = self._panels[self._kind]
        self._attempt(
            lambda: self._start(self._title.text(), self._kind, panel.setup(), self._names)
        )
